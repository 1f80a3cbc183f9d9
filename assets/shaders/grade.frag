// The last pass: it covers the screen with the finished picture.
uniform sampler2D picture;

void main() {
    vec3 rgb = texture(picture, place.xy * 0.5 + 0.5).rgb;
    // A little more contrast in the light tones; the dark ones are needed at night.
    float bright = dot(rgb, vec3(0.3, 0.5, 0.2));
    rgb = mix(rgb, smoothstep(0.0, 1.0, rgb), 0.3 * smoothstep(0.1, 0.4, bright));
    rgb *= 1.04 - 0.07 * dot(place.xy, place.xy);
    // Dither hides the bands in the sky.
    pixel = vec4(rgb + hash(ivec2(gl_FragCoord.xy)) / 400.0, 1.0);
}
