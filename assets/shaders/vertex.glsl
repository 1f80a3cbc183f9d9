// Follows common.glsl in every vertex shader.
layout(location = 0) in vec3 position;
// w is how far a blade of grass sways. For a solid it is the glow or, below zero, how soon a leaf
// turns.
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 colour;

// x is 1 for soil and 2 for a cut-out; y, from 0 to 255, is how much the wind scours it of snow.
layout(location = 3) in vec2 traits;

SHADED out vec4 shade;
#if HIGH
// What lies under this plane is left out of a reflection.
uniform vec4 waterline;

centroid out vec3 place;
SHADED out vec3 faces;
// The share of daylight, the glow or the foam, and whether it is soil.
SHADED out vec3 surface;
#endif

void finish(vec3 point, vec3 rgb) {
    gl_Position = to_screen * vec4(point, 1.0);
    shade = vec4(rgb, mix(colour.a, 1.0, opaque));
#if HIGH
    gl_ClipDistance[0] = dot(waterline, vec4(point, 1.0));
    place = point;
    faces = vec3(0.0, 1.0, 0.0);
    surface = vec3(1.0, 0.0, 0.0);
#endif
}

// Lights it here, or leaves that to lit.frag.
void finish_lit(vec3 point, vec3 paint, vec3 facing, float open, float glow) {
#if HIGH
    finish(point, paint);
    faces = facing;
    surface = vec3(open, glow, float(traits.x == 1.0));
#else
    vec3 light = mix(light_on(point, facing, open, 1.0), vec3(1.0), glow);
    finish(point, fogged(paint * light, point, open));
#endif
}
