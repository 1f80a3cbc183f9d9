void main() {
    vec3 point = position + offset;
    float leaf = step(normal.w, -0.02);
    vec3 paint = mix(colour.rgb, colour.grb * vec3(1.7, 1.55, 0.8), leaf * season.x);
    float open = mix(1.0, colour.a, opaque);
    float snowed = season.z * smoothstep(0.7, 0.95, open) * smoothstep(0.25, 0.85, normal.y);
    paint = mix(paint, snow * (0.93 + 0.14 * colour.g), snowed);
    vec3 light = mix(light_on(point, normal.xyz, open), vec3(1.0), max(normal.w, 0.0));
    // A fallen leaf's corners all go to the eye, where it has no area.
    float fallen = leaf * step(-normal.w, season.y);
    finish(point * (1.0 - fallen), fogged(paint * light, point, open));
}
