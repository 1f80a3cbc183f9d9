#ifdef GRAINED
// xy is in texels, and z is how strongly the grain shows.
in vec3 on_grain;
uniform sampler2D grain;

void main() {
    // In software, a blend of four texels would cost a tenth of the frame, so they are dithered.
    vec2 dither = fract(0.5 * gl_FragCoord.xy + 0.25 * gl_FragCoord.yx);
    float speck = texelFetch(grain, ivec2(on_grain.xy + dither) & 255, 0).r - 0.5;
    pixel = vec4(shade.rgb * (1.0 + on_grain.z * speck), 1.0);
}
#else
void main() {
    pixel = vec4(shade.rgb * texel(), shade.a);
}
#endif
