// Leaves all to the fragment shader.
void main() {
    finish(position + offset, colour.rgb);
    shade.a = colour.a;
}
