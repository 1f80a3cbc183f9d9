void main() {
    vec3 point = position + offset;
    vec3 light = mix(light_on(point, normal.xyz), vec3(1.0), normal.w);
    finish(point, fogged(colour.rgb * light, point));
}
