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

void main() {
    float depth = texture(fields, field_uv).y;
    vec3 colour = water(depth, min(6.0 * texture(wear, at / world).a, 1.0));
    fragment = vec4(mix(WET_SAND, colour, past(depth, 0.0)), 1.0) * past(depth, -0.11);
}
