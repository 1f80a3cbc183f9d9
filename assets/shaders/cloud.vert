void main() {
    vec3 point = position + offset;
    float far = length(point);
    vec3 light = sky_light * (0.92 + 0.12 * normal.y) + horizon * 0.28 + sun_glow * 0.35 +
                 direct_light * (0.24 + 0.2 * dot(normal.xyz, to_light));
    float fog = smoothstep(1000.0, 14000.0, far);
    finish(point, mix(colour.rgb * light, sky_towards(point / far), fog));
}
