void main() {
    vec3 point = position + offset;
    float gust = sin(seconds * 1.9 + position.x * 0.6 + position.z * 0.4);
    point.xz += normal.w * (0.03 + 0.05 * gust);
    finish(point, colour.rgb * light_on(point, vec3(0.0, 1.0, 0.0)));
}
