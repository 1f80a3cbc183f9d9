// Stands at the head of every shader. Positions are in metres from the eye. HIGH is 1 on that
// preset; on the other, light and fog are worked out for each vertex, which is what a software
// renderer can afford.

uniform mat4 to_screen;
// From the eye to the mesh's origin.
uniform vec3 offset;
uniform float seconds;
// The eye's place on a map that repeats, so that patterns stay on the ground.
uniform vec3 anchor;
// xz is the way that it blows, and y its strength: 1 in a gale.
uniform vec3 wind;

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
// Where the land ends.
uniform float view_m;
// Each from 0 to 1: leaves turned, leaves fallen, snow lying, water frozen.
uniform vec4 season;

// The colour of the water; w is 1 while the eye is under it.
uniform vec4 murk;
// 0 for what is blended. For the rest, a colour's alpha is the share of daylight that reaches it.
uniform float opaque;

// A face of a FACETED mesh takes all from its last corner.
#ifdef FACETED
#define SHADED flat
#elif HIGH
#define SHADED centroid
#else
#define SHADED
#endif

const vec3 snow = vec3(1.0, 1.02, 1.02);

vec3 haze_towards(vec3 direction) {
    float facing = max(dot(direction, to_sun), 0.0);
    facing *= facing;
    return horizon + sun_glow * facing * facing;
}

float haziness(vec3 direction) {
    float low = 1.0 - clamp(direction.y * 1.5, 0.0, 1.0);
    return low * low * 0.9 + low * 0.1;
}

vec3 sky_towards(vec3 direction) {
    return mix(zenith, haze_towards(direction), haziness(direction));
}

float firelight(vec4 fire, vec3 point, vec3 facing) {
    vec3 to_fire = fire.xyz - point;
    float squared = dot(to_fire, to_fire) + 0.01;
    float near = max(1.0 - sqrt(squared * fire.w), 0.0);
    return near * near * (0.55 + 0.45 * dot(facing, to_fire) * inversesqrt(squared));
}

// `sunny` is 0 in shadow.
vec3 light_on(vec3 point, vec3 facing, float open, float sunny) {
    float fire = firelight(fires[0], point, facing) + firelight(fires[1], point, facing);
    float direct = max(dot(facing, to_light), 0.0) * smoothstep(0.5, 0.9, open) * sunny;
    // Sunlit ground throws some light back on what stands over it.
    float thrown_back = 0.16 * to_light.y * min(1.0 - facing.y, 1.0) * open;
    vec3 daylight = sky_light * (0.82 + 0.18 * facing.y) + direct_light * (direct + thrown_back);
    // A fire counts for less as the eye is used to more daylight.
    fire = fire / (1.0 + 0.9 * fire) * max(0.62 - sky_light.g * open, 0.05);
    return daylight * mix(0.015, 1.0, open) + fire_light * fire;
}

vec3 fogged(vec3 lit, vec3 point, float open) {
    float far = length(point) + 0.001;
    float edge = smoothstep(0.7 * view_m, view_m, far);
    vec3 air = mix(zenith, haze_towards(point / far), mix(0.8, haziness(point / far), edge));
    vec3 aired = mix(lit, air, mix(far / (far + seen_to), 1.0, edge) * open);
    return mix(aired, murk.rgb, murk.w * min(1.0, 0.2 + far / 20.0));
}

#if HIGH
float hash(ivec2 cell) {
    uint bits = uint(cell.x & 255) * 374761393u + uint(cell.y & 255) * 668265263u;
    bits = (bits ^ (bits >> 13)) * 1274126177u;
    return float((bits ^ (bits >> 16)) & 65535u) / 32767.5 - 1.0;
}

// From -1 to 1. It repeats every 256.
float noise_at(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 share = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(hash(cell), hash(cell + ivec2(1, 0)), share.x),
               mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), share.x), share.y);
}

// From 0 to 1, in waves that cross the land.
float gust_at(vec3 point) {
    vec2 place = point.xz + anchor.xz;
    float front = 0.16 * place.x + 0.11 * place.y + 2.5 * noise_at(place / 16.0);
    return 0.5 + 0.35 * sin(front - 1.3 * seconds) + 0.15 * sin(2.7 * front - 2.9 * seconds);
}
#endif
