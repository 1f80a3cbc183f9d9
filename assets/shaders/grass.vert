// Where none grows: within `bare_m` of the line from xy to zw.
uniform vec4 bare[16];
uniform float bare_m[16];
uniform int bare_count;

// normal.y is a tip's height in units of 2 m, and normal.z its tuft's place in drawing order.
void main() {
    vec3 point = position + offset;
    vec3 paint = mix(colour.rgb, colour.ggb * vec3(1.3, 1.08, 1.3), max(season.y, 0.4 * season.x));
#if HIGH
    // A tuft sinks into the ground before it is left out.
    float near = max(1.0 - length(point.xz) / 70.0, 0.0);
    float height = 2.0 * normal.y;
    float grown = smoothstep(0.0, 0.25, 1.0 - (normal.z + 0.004) / (near * near + 0.001));
    float bend = (0.25 + wind.y) * gust_at(point);
    float flutter = sin(seconds * 4.1 + position.x * 2.3 + position.z * 1.7) * 0.07;
    point.xz += wind.xz * (height * grown * (0.7 * bend + flutter));
    point.y -= height * (1.0 - grown * (1.0 - 0.2 * bend * bend));
    paint *= 1.0 + 0.22 * normal.w * bend;
#else
    float gust = sin(seconds * 1.9 + position.x * 0.6 + position.z * 0.4);
    point.xz += normal.w * (0.03 + 0.05 * gust);
#endif
    float trodden = 0.0;
    for (int i = 0; i < bare_count; ++i) {
        vec2 run = bare[i].zw - bare[i].xy;
        vec2 from = point.xz - bare[i].xy;
        float along = clamp(dot(from, run) / (dot(run, run) + 1e-4), 0.0, 1.0);
        trodden = max(trodden, step(distance(from, run * along), bare_m[i]));
    }
    point.y -= trodden * (2.0 * normal.y + 0.03);
    point.y -= 0.16 * season.z;
    // A flower, marked by normal.x, goes to the eye once the summer is over.
    float withered = normal.x * step(0.3, max(season.x, max(season.y, season.z)));
#if HIGH
    // Snow buries all but a few tufts.
    withered += step(1.01 - 0.9 * season.z, normal.z);
#endif
    finish_lit(point * step(withered, 0.5), paint, vec3(0.0, 1.0, 0.0), 1.0, 0.0);
}
