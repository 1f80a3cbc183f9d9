void main() {
    vec3 point = position + offset;
    float far = length(point);
    vec3 light = sky_light * (0.62 + 0.14 * normal.y) + horizon * 0.3 + sun_glow * 0.35 +
                 direct_light * (0.48 + 0.2 * dot(normal.xyz, to_light));
    float fog = max(smoothstep(1000.0, 14000.0, far), max(murk.w, far / (far + 4.0 * seen_to)));
    finish(point, mix(colour.rgb * light, sky_towards(point / far), fog));
}
