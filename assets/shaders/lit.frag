// Tussocks and grit, each fading before it is too fine for the pixels.
vec3 grain_at(vec3 point) {
    vec2 at = point.xz + anchor.xz;
    float far = length(point);
    float broad = noise_at(at / 8.0) * (1.0 - smoothstep(300.0, 900.0, far));
    float tussock = noise_at(at * 0.75 + broad) * (1.0 - smoothstep(30.0, 120.0, far));
    float grit = (noise_at(at * 4.0) + noise_at(at.yx * 13.0)) * (1.0 - smoothstep(5.0, 25.0, far));
    vec3 grain = broad * vec3(0.07, 0.045, 0.02) + tussock * vec3(0.11, 0.09, 0.06) + 0.06 * grit;
    return 1.0 + grain * (1.0 - 0.7 * season.z);
}

void main() {
    vec3 paint = shade.rgb * texel() * (surface.z > 0.5 ? grain_at(place) : vec3(1.0));
    // With shadows to set it off, the sun can be stronger.
    vec3 light = light_on(place, faces, surface.x, 1.22 * sunny_at(place, faces));
    pixel = vec4(fogged(paint * mix(light, vec3(1.0), surface.y), place, surface.x), shade.a);
}
