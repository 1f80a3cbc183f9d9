void main() {
    vec3 point = position + offset;
    float far = length(point);
    vec3 light = sky_light * 0.95 + horizon * 0.26 + sun_glow * 0.35 +
                 direct_light * (0.36 + 0.3 * dot(normal.xyz, to_light));
    float fog = smoothstep(1000.0, 14000.0, far);
    finish(point, mix(colour.rgb * light, sky_towards(point / far), fog));
}
