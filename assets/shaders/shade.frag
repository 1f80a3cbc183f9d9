#ifdef GRAINED
// z is how strongly the grain shows.
in vec3 on_grain;
uniform sampler2D grain;

void main() {
    pixel = vec4(shade.rgb * (1.0 + on_grain.z * (texture(grain, on_grain.xy).rgb - 0.5)), 1.0);
}
#else
void main() {
    pixel = vec4(shade.rgb * texel(), shade.a);
}
#endif
