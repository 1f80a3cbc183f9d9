// For the shadow maps, which keep depth alone.
void main() {
    pixel = vec4(texel(), 1.0);
}
