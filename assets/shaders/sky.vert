// The dome, and the sun, moon and stars on it: a colour's alpha is how much of it shows.
void main() {
    vec3 direction = normalize(position);
    float shows = colour.a * smoothstep(-0.02, 0.03, direction.y);
#if HIGH
    finish(direction, colour.rgb);
    shade.a = shows;
#else
    finish(direction, mix(sky_towards(direction), colour.rgb, shows));
#endif
    gl_Position.z = gl_Position.w * 0.9999999;
}
