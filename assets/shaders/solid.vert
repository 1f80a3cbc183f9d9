void main() {
    vec3 point = position + offset;
#if HIGH
    if (traits.x > 0.0) {
        float nod = sin(seconds * 1.65 + 3.0 * noise_at((point.xz + anchor.xz) / 8.0));
        point.xz += wind.xz * (2.55 * traits.x * wind.y * (gust_at(point) + 0.3 * nod));
    }
#endif
    float leaf = step(normal.w, -0.02);
    vec3 paint = mix(colour.rgb, colour.grb * vec3(1.7, 1.55, 0.8), leaf * season.x);
    float open = mix(1.0, colour.a, opaque);
    float snowed = season.z * smoothstep(0.7, 0.95, open) * smoothstep(0.25, 0.85, normal.y);
    paint = mix(paint, snow * (0.93 + 0.14 * colour.g), snowed);
    // A fallen leaf's corners all go to the eye, where it has no area.
    float fallen = leaf * step(-normal.w, season.y);
    finish_lit(point * (1.0 - fallen), paint, normal.xyz, open, max(normal.w, 0.0));
}
