#version 330
// Fields: cells into the sea, which is not used here, and into a lake.

#include "ground.glsl"

const vec3 OMEN = RGB(226, 104, 34);

vec3 lake(float depth) {
    vec3 colour = mix(SHALLOWS, SHOAL, past(depth, 0.45));
    colour = mix(colour, LAKE, past(depth, 1.15));
    colour = mix(colour, DEEP_LAKE, past(depth, 2.6));
    float lapping = 0.025 * swell(0.16 * time + 0.1 * at.x);
    return mix(colour, FOAM, 0.9 - 0.9 * past(depth, 0.09 + lapping));
}

void main() {
    float depth = texture(fields, field_uv).y;
    float omen = min(9.0 * texture(wear, at / world).a, 1.0) * (0.8 + 0.2 * swell(0.5 * time));
    vec3 colour = iced(washed(lake(depth), water), depth, 0.8);
    colour = mix(washed(WET_SAND, soil), colour, past(depth, 0.0));
    fragment = vec4(mix(colour, OMEN, omen * (1.0 - past(depth, 0.02))), 1.0) * past(depth, -0.11);
}
