// Stands at the head of every vertex shader. Light and fog are worked out for each vertex, which
// is what a software renderer can afford. Positions are in metres from the eye.
#version 330 core

layout(location = 0) in vec3 position;
// w is how far a blade of grass sways. For a solid it is the glow or, below zero, how long a leaf
// clings.
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 colour;

out vec4 shade;

uniform mat4 to_screen;
// From the eye to the mesh's origin.
uniform vec3 offset;
uniform float seconds;

uniform vec3 to_sun;
// The sun by day, and the moon by night.
uniform vec3 to_light;
uniform vec3 direct_light;
uniform vec3 sky_light;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 sun_glow;
// xyz is the place, and w is one over the square of the reach.
uniform vec4 fires[2];
uniform vec3 fire_light;
// The distance at which half is lost in haze.
uniform float seen_to;
// Each from 0 to 1: leaves turned, leaves fallen, snow lying, water frozen.
uniform vec4 season;

// The colour of the water; w is 1 while the eye is under it.
uniform vec4 murk;
// 0 for what is blended. For the rest, a colour's alpha is the share of daylight that reaches it.
uniform float opaque;

const vec3 snow = vec3(1.0, 1.02, 1.02);

vec3 haze_towards(vec3 direction) {
    float facing = max(dot(direction, to_sun), 0.0);
    facing *= facing;
    return horizon + sun_glow * facing * facing;
}

vec3 sky_towards(vec3 direction) {
    float low = 1.0 - clamp(direction.y * 1.5, 0.0, 1.0);
    return mix(zenith, haze_towards(direction), low * low * 0.9 + low * 0.1);
}

float firelight(vec4 fire, vec3 point, vec3 facing) {
    vec3 to_fire = fire.xyz - point;
    float squared = dot(to_fire, to_fire) + 0.01;
    float near = max(1.0 - sqrt(squared * fire.w), 0.0);
    return near * near * (0.55 + 0.45 * dot(facing, to_fire) * inversesqrt(squared));
}

vec3 light_on(vec3 point, vec3 facing, float open) {
    float fire = firelight(fires[0], point, facing) + firelight(fires[1], point, facing);
    vec3 daylight = sky_light * (0.82 + 0.18 * facing.y) +
                    direct_light * max(dot(facing, to_light), 0.0) * smoothstep(0.5, 0.9, open);
    // A fire counts for less as the eye is used to more daylight.
    fire = fire / (1.0 + 0.9 * fire) * max(0.62 - sky_light.g * open, 0.05);
    return daylight * mix(0.015, 1.0, open) + fire_light * fire;
}

vec3 fogged(vec3 lit, vec3 point, float open) {
    float far = length(point) + 0.001;
    float fog = far / (far + seen_to) + smoothstep(6500.0, 9000.0, far) * 0.45;
    vec3 aired = mix(lit, mix(haze_towards(point / far), zenith, 0.2), min(fog, 1.0) * open);
    return mix(aired, murk.rgb, murk.w * min(1.0, 0.2 + far / 20.0));
}

void finish(vec3 point, vec3 rgb) {
    gl_Position = to_screen * vec4(point, 1.0);
    shade = vec4(rgb, mix(colour.a, 1.0, opaque));
}
