// normal.xy holds the phases of two ripples, z how broken the water is, and w how dark it is there.
void main() {
    vec3 point = position + offset;
    float open = 1.0 - normal.w;
#if HIGH
    finish(point, colour.rgb);
    shade.a = colour.a;
    surface = vec3(open, normal.z, 0.0);
#else
    float ripple = sin(seconds * 1.7 + normal.x * 3.14) + sin(seconds * 1.1 + normal.y * 3.14);
    ripple = mix(ripple, normal.x, season.w);
    vec3 view = normalize(point);
    vec3 mirrored = vec3(view.x, -view.y, view.z);
    float grazing = 1.0 - abs(view.y);
    grazing *= grazing;

    vec3 ice = mix(colour.rgb, snow, 0.5 + 0.12 * season.z);
    float churn = sin(seconds * 7.0 * (1.0 - season.w) + normal.x * 9.0 + position.y * 1.3);
    float foam = clamp(normal.z * (0.8 + 0.3 * churn), 0.0, 1.0);
    vec3 body = mix(mix(colour.rgb, ice, season.w), snow, foam) *
                light_on(point, vec3(0.0, 1.0, 0.0), open, 1.0);
    vec3 sky = mix(zenith, haze_towards(mirrored), 0.55) * open;
    vec3 lit = mix(body, sky, grazing * grazing * 0.3 + 0.1 + 0.05 * ripple);
    float glint = pow(max(dot(mirrored, to_light), 0.0), 40.0) * (0.5 + 0.25 * ripple);
    finish(point, fogged(lit + direct_light * glint * open + murk.rgb * murk.w, point, open));
    // The bed shows through only nearby, where it is drawn.
    float hidden = max(smoothstep(10.0, 30.0, length(point)), max(season.w, murk.w));
    shade.a = mix(colour.a, 1.0, max(hidden, max(foam, grazing * grazing * 0.7)));
#endif
}
