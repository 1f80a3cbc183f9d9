void main() {
    vec3 point = position + offset;
    float gust = sin(seconds * 1.9 + position.x * 0.6 + position.z * 0.4);
    point.xz += normal.w * (0.03 + 0.05 * gust);
    point.y -= 0.16 * season.z;
    vec3 paint = mix(colour.rgb, colour.ggb * vec3(1.3, 1.08, 1.3), max(season.y, 0.4 * season.x));
    // A flower, marked by normal.x, goes to the eye once the summer is over.
    float withered = normal.x * step(0.3, max(season.x, max(season.y, season.z)));
    finish(point * step(withered, 0.5),
           fogged(paint * light_on(point, vec3(0.0, 1.0, 0.0), 1.0), point, 1.0));
}
