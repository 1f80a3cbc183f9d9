// What the water mirrors, with opacity multiplied in. The sky is left out of it.
uniform sampler2D picture;
// From 0 to 1.
uniform float rain;

// The slope of the ripples. Each train fades before it is too fine for the pixels.
vec2 ripples_at(vec2 at, float pixel_m) {
    vec2 slope = vec2(0.0);
    vec2 way = vec2(0.8, 0.6);
    float crests = 0.9;
    for (int train = 0; train < 7; ++train) {
        float wander = 3.0 * noise_at(at * exp2(float(train / 2 - 3)) + float(17 * train));
        float pace = 1.1 + 0.55 * float(train);
        float shows = 1.0 - smoothstep(0.6, 2.5, pixel_m * crests);
        slope += way * sin(dot(at, way) * crests + wander - pace * seconds) * shows;
        way = mat2(-0.74, 0.67, -0.67, -0.74) * way;
        crests *= 1.6;
    }
    return slope;
}

// A ring spreads in each cell, at a moment of its own.
vec2 rings_at(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 from = fract(at) - 0.5 - 0.15 * vec2(hash(cell.yx), hash(cell + 7));
    float age = fract(seconds * 1.4 + hash(cell));
    float past = length(from) - 0.33 * age;
    return normalize(from + 1e-4) * sin(past * 60.0) * exp(-past * past * 400.0) * (1.0 - age);
}

void main() {
    const vec3 up = vec3(0.0, 1.0, 0.0);
    float far = length(place);
    vec3 view = place / far;
    vec2 at = place.xz + anchor.xz;
    float pixel_m = length(fwidth(place.xz));
    float liquid = 1.0 - season.w;
    vec2 slope = ripples_at(at, pixel_m) * (0.011 + 0.022 * wind.y * gust_at(place));
    slope += rings_at(at * 2.0) * 0.3 * rain * (1.0 - smoothstep(0.03, 0.15, pixel_m));
    vec3 facing = normalize(up + vec3(slope.x, 0.0, slope.y) * liquid);
    vec3 mirrored = reflect(view, facing);
    mirrored.y = abs(mirrored.y);

    vec4 clip = to_screen * vec4(place + vec3(0.0, mirrored.y - abs(view.y), 0.0) * 0.3 * far +
                                 (mirrored - view) * vec3(0.5, 0.0, 0.5) * far, 1.0);
    vec4 land = texture(picture, clip.xy / clip.w * 0.5 + 0.5);
    vec3 seen = sky_towards(mirrored) * (1.0 - land.a) + land.rgb;

    float sunny = sunny_at(place, up);
    float crazing = noise_at(at * 0.5) + 0.5 * noise_at(at * 2.0);
    vec3 ice = mix(shade.rgb, snow, 0.5 + 0.12 * season.z + 0.08 * crazing);
    vec3 body = mix(ice, shade.rgb * vec3(0.55, 0.75, 0.72), liquid);
    // Foam streams down a fall, and churns on the level.
    float churn = noise_at(at * 2.0 + vec2(0.0, 0.25 * place.y + 4.0 * seconds * liquid)) +
                  0.6 * noise_at(at * 5.0 - 3.0 * seconds * liquid);
    float foam = clamp(surface.y * (0.85 + 0.5 * churn), 0.0, 1.0);
    body = mix(body, snow, foam) * light_on(place, facing, surface.x, sunny);
    float grazing = pow(1.0 - abs(dot(view, facing)), 3.0);
    float mirrors = (0.08 + 0.68 * grazing) * mix(0.35, 1.0, liquid) * (1.0 - murk.w) *
                    (1.0 - foam) * surface.x;
    float glint = pow(max(dot(mirrored, to_light), 0.0), 400.0) * 2.5 * sunny * liquid * surface.x;
    vec3 lit = mix(body, seen, mirrors) + direct_light * glint + murk.rgb * murk.w;

    // The bed shows through only nearby, where it is drawn.
    float hidden = max(smoothstep(10.0, 30.0, far), max(season.w, murk.w));
    pixel = vec4(fogged(lit, place, surface.x), mix(shade.a, 1.0, max(hidden, mirrors + foam)));
}
