// Everything opaque, and what is blended over it. The variants are PLANTED, for many copies of one
// mesh; SKINNED, for meshes that joints bend, and with it TEXTURED; and GRAINED, for near ground.

// Of a cut-out: how far to the eye's right it is, in decimetres.
layout(location = 4) in float aside;

#ifdef PLANTED
// The place, and the scale.
layout(location = 5) in vec4 own;
// The way that it faces; its tone, which is negative for what sways; and its share of daylight.
layout(location = 6) in vec4 more;
// Of the ground that it hugs.
layout(location = 10) in vec2 slope;
#endif

#ifdef SKINNED
// Its first joint, its share of daylight, how far a blow reddens it, and its tone.
layout(location = 5) in vec4 own;
layout(location = 7) in vec4 bound_to;
layout(location = 8) in vec4 weights;
// Three rows for each.
uniform samplerBuffer joints;

mat3x4 joint(float number) {
    int row = 3 * int(own.x + number);
    return mat3x4(texelFetch(joints, row), texelFetch(joints, row + 1),
                  texelFetch(joints, row + 2));
}
#endif

#ifdef TEXTURED
layout(location = 9) in vec2 uv;
out vec2 at;
#endif

#if defined(GRAINED) && !HIGH
out vec3 on_grain;
#endif

void main() {
    vec3 point = position + offset;
    vec3 facing = normal.xyz;
    vec3 paint = colour.rgb;
    float open = mix(1.0, colour.a, opaque);
    float leaf = step(normal.w, -0.02);
    float turning = season.x;
#if defined(SKINNED)
    mat3x4 frame = joint(bound_to.x) * weights.x + joint(bound_to.y) * weights.y;
    if (weights.z > 0.0) {
        frame += joint(bound_to.z) * weights.z + joint(bound_to.w) * weights.w;
    }
    point = vec4(position, 1.0) * frame;
    facing = normalize(vec4(facing, 0.0) * frame + 1e-9);
    paint = mix(paint * own.w, vec3(0.9, 0.16, 0.12), 0.45 * own.z);
    open = own.y;
#elif defined(PLANTED)
    mat3 turn = mat3(more.x, 0.0, more.y, 0.0, 1.0, 0.0, -more.y, 0.0, more.x);
    point = own.xyz + turn * position * own.w;
    point.y += dot(slope, point.xz - own.xz);
    facing = turn * facing;
    paint *= abs(more.z) * vec3(1.0 + 0.06 * more.x, 1.0, 1.0);
    open = more.w;
    turning *= 0.85 + 0.3 * more.y;
    float height = max(position.y * own.w, 0.0) * step(more.z, 0.0);
#if HIGH
    float nod = sin(seconds * 1.65 + 3.0 * noise_at((own.xz + anchor.xz) / 8.0));
    float bend = min(height * (0.035 + 0.002 * height) + 0.1 * min(height, 1.0), 1.5);
    point.xz += wind.xz * (bend * wind.y * (gust_at(point) + 0.3 * nod));
#else
    point.xz += 0.03 * min(height, 2.0) * sin(seconds * 1.6 + 9.0 * more.x);
#endif
#elif defined(FACETED)
    if (traits.x == 2.0) {
        vec3 back = normalize(vec3(-point.x, 0.0, -point.z));
        vec3 right = vec3(back.z, 0.0, -back.x);
        point += right * (0.1 * aside * (1.0 - 0.35 * leaf * season.y));
        facing = right * facing.x + vec3(0.0, facing.y, 0.0) + back * facing.z;
    }
#endif
    vec3 turned = paint.grb * vec3(1.7, 1.35 - 0.5 * normal.w, 0.7);
    paint = mix(paint, turned, leaf * min(turning, 1.0));
#ifndef PLANTED
    // From afar, a bare crown is a haze of twigs.
    paint = mix(paint, vec3(0.42, 0.36, 0.33), leaf * smoothstep(0.3, 0.9, season.y));
#endif
    float snowed = season.z * smoothstep(0.7, 0.95, open) * smoothstep(0.25, 0.85, facing.y) *
                   (1.0 - traits.y / 400.0);
    paint = mix(paint, snow * (0.93 + 0.14 * colour.g), snowed);
    finish_lit(point, paint, facing, open, max(normal.w, 0.0));
#ifdef TEXTURED
    at = uv;
#endif
#if defined(GRAINED) && !HIGH
    on_grain = vec3(position.xz * 48.0,
                    (1.7 - 1.3 * snowed) * (1.0 - smoothstep(10.0, 30.0, length(point))));
#endif
}
