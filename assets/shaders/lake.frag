#version 330
// Fields: cells into the sea, which is not used here, and into a lake.

#include "ground.glsl"

const vec3 OMEN = RGB(226, 104, 34);

vec3 water(float depth, float omen) {
    vec3 colour = mix(SHALLOWS, RGB(79, 200, 206), past(depth, 0.45));
    colour = mix(colour, RGB(52, 176, 200), past(depth, 1.15));
    colour = mix(colour, RGB(43, 162, 194), past(depth, 2.6));
    colour = mix(colour, FOAM, 0.9 - 0.9 * past(depth, 0.09 + 0.025 * swell(0.16 * time + 0.1 * at.x)));
    float stripes = past(0.25 * abs(fract(at.x + at.y - 0.4 * time) - 0.5), 0.055);
    return mix(colour, OMEN, omen * stripes * line(depth, 0.26, 0.13));
}

// The distance to the nearest crack between irregular plates of mud.
float to_crack(vec2 place) {
    float nearest = 9.0, next = 9.0;
    for (int corner = 0; corner < 4; corner++) {
        vec2 plate = floor(place) + vec2(corner & 1, corner >> 1);
        vec2 stray = fract(plate.yx * plate * 0.371 + plate * 0.618 + plate.yx * 0.277) - 0.5;
        float gap = distance(place, plate + 0.55 * stray);
        next = min(next, max(nearest, gap));
        nearest = min(nearest, gap);
    }
    return 0.5 * (next - nearest);
}

vec3 bed(float depth) {
    vec3 colour = mix(RGB(214, 182, 134), RGB(196, 158, 114), past(depth, 0.45));
    colour = mix(colour, RGB(180, 138, 102), past(depth, 1.3));
    return colour * (1.0 - 0.24 * line(to_crack(0.95 * at), 0.0, 0.03));
}

void main() {
    float depth = texture(fields, field_uv).y;
    vec4 worn = texture(wear, at / world);
    vec3 colour = mix(water(depth, min(6.0 * worn.a, 1.0)), bed(depth), step(worn.b + 0.001, worn.g));
    fragment = vec4(mix(WET_SAND, colour, past(depth, 0.0)), 1.0) * past(depth, -0.11);
}
