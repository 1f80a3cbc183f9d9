// Streaks of high cloud, from 0 to 1.
float cirrus_towards(vec3 direction) {
    vec2 at = direction.xz / (max(direction.y, 0.0) + 0.14);
    at = mat2(0.8, 0.6, -0.6, 0.8) * at;
    at += 0.35 * vec2(noise_at(at * 0.9), noise_at(at * 0.9 + 40.0));
    float streaks = 0.0;
    for (float fine = 1.0; fine < 20.0; fine *= 2.0) {
        streaks += noise_at(at * vec2(0.55, 2.0) * fine + 11.0 * fine) / pow(fine, 0.8);
    }
    float banks = smoothstep(-0.4, 0.7, noise_at(at * 0.4 + 5.0));
    return smoothstep(-0.2, 1.4, streaks) * banks * smoothstep(0.02, 0.25, direction.y);
}

void main() {
    vec3 direction = normalize(place);
    vec3 tint = haze_towards(direction) * 0.85 + direct_light * 0.45;
    vec3 sky = mix(sky_towards(direction), tint, 0.7 * cirrus_towards(direction) * (1.0 - murk.w));
    pixel = vec4(mix(sky, shade.rgb, shade.a), 1.0);
}
