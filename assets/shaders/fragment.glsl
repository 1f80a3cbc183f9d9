// Follows common.glsl in every fragment shader.
out vec4 pixel;

SHADED in vec4 shade;

#ifdef TEXTURED
in vec2 at;
uniform sampler2D skin;
uniform float cutoff;

// Leaves out what is cut away.
vec3 texel() {
    vec4 read = texture(skin, at);
    if (read.a < cutoff) {
        discard;
    }
    return read.rgb;
}
#else
vec3 texel() {
    return vec3(1.0);
}
#endif

#if HIGH
centroid in vec3 place;
SHADED in vec3 faces;
SHADED in vec3 surface;

// Four maps, two by two, each covering more land than the last.
uniform sampler2DShadow shadows;
uniform mat4 to_shadows[4];
// The width of a texel of each, in metres.
uniform vec4 shadow_texel;

// 0 in shadow, and 1 in the light.
float sunny_at(vec3 point, vec3 facing) {
    vec2 texel = 1.0 / vec2(textureSize(shadows, 0));
    for (int map = 0; map < 4; ++map) {
        vec3 lifted = point + (1.8 * facing + 1.2 * to_light) * shadow_texel[map];
        vec3 at = (to_shadows[map] * vec4(lifted, 1.0)).xyz;
        float edge = max(abs(at.x), max(abs(at.y), abs(at.z)));
        if (edge < 0.99) {
            at = vec3((at.xy + 1.0) / 4.0 + vec2(map % 2, map / 2) / 2.0, (at.z + 1.0) / 2.0);
            float sum = 0.0;
            for (int tap = 0; tap < 9; ++tap) {
                vec2 aside = vec2(tap % 3 - 1, tap / 3 - 1) * texel;
                sum += textureLod(shadows, at + vec3(aside, 0.0), 0.0);
            }
            return mix(sum / 9.0, 1.0, map == 3 ? smoothstep(0.8, 0.99, edge) : 0.0);
        }
    }
    return 1.0;
}
#endif
