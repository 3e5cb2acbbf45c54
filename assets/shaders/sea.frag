#version 330
// Fields: cells into the sea.

#include "ground.glsl"

void main() {
    float depth = texture(fields, field_uv).x;
    vec3 colour = mix(SHALLOWS, SHOAL, past(depth, 0.8));
    colour = mix(colour, SEA, past(depth, 1.8));
    colour = mix(colour, DEEP, past(depth, 3.8));
    colour = mix(colour, ABYSS, past(depth, 7.0));

    float tide = swell(0.19 * time + 0.021 * at.x + 0.034 * at.y);
    float gaps = swell(0.11 * at.x - 0.07 * at.y) + swell(0.05 * at.x + 0.13 * at.y + 0.03 * time);
    float foam = 0.8 * line(depth, 0.74 + 0.12 * tide, min(0.07 + 0.045 * gaps, 0.06));
    foam += 0.5 * line(depth, 1.32 + 0.18 * tide, min(-0.08 * gaps, 0.045));
    foam *= clamp(2.0 * fwidth(depth) * sharpness - 0.6, 0.0, 1.0);  // or it pools over flat shoals
    colour = mix(colour, FOAM, foam + 1.0 - past(depth, 0.17 + 0.05 * tide));
    colour = iced(washed(colour, water), depth, 1.0 + 0.15 * gaps);
    colour = mix(washed(WET_SAND, soil), colour, past(depth, 0.05 * tide - 0.03));
    fragment = vec4(colour, 1.0) * past(depth, -0.32);
}
