#version 330
// Fields: cells into the sand; how open the land is; cells into a camp; how high the land is,
// which is negative well out to sea.

#include "ground.glsl"

const float SHADES = 4.0;  // of green, for each unit of openness

vec3 grassland(float open) {
    float level = SHADES * open;
    float shade = (floor(level) + min(fract(level) / (1.5 * fwidth(level) + 1e-4), 1.0) - 0.5) / SHADES;
    vec3 colour = mix(RGB(147, 199, 94), RGB(92, 160, 80), clamp(-shade, 0.0, 1.1));
    return mix(colour, RGB(194, 221, 114), clamp(shade, 0.0, 1.15));
}

void main() {
    vec4 field = texture(fields, field_uv);
    float sand = field.x, open = field.y, camp = field.z, highland = field.w;
    vec2 wobble = abs(fract(at.yx * 0.61 + at * 0.23) - 0.5) - 0.25;
    float grazed = texture(wear, (at + 0.5 * wobble) / world).r;

    vec3 colour = grassland(open);
    colour = mix(colour, RGB(214, 220, 126), 0.35 * min(highland, 1.0) + 0.25 * past(3.0 * highland, 0.7) + 0.25 * past(3.0 * highland, 1.9));
    colour = mix(colour, RGB(224, 222, 126), 0.3 * past(3.0 * grazed, 1.05) + 0.35 * past(3.0 * grazed, 2.85));
    colour = weathered(colour);
    colour = mix(colour, RGB(226, 197, 140), 0.45 * past(camp, 0.0) + 0.5 * past(camp, 0.45));
    colour *= 1.0 - vec3(0.26, 0.17, 0.16) * past(sand, -0.14);
    colour = mix(colour, RGB(246, 226, 172), past(sand, 0.0));
    fragment = vec4(mix(colour, abyss, step(highland, -0.5)), 1.0);
}
