#version 330
// Fields: cells into a cliff's face, and into the bare stone on top of it.

#include "ground.glsl"

uniform vec2 texel;  // a cell's share of the fields

const vec4 SHADOW = vec4(0.03, 0.07, 0.06, 0.24);

float face_below(float cells) {
    return texture(fields, field_uv + vec2(0.0, cells * texel.y)).x;
}

vec3 strata(float ragged) {
    float across = 1.5 * at.x + 0.45 * swell(0.31 * at.x) + 0.05 * swell(0.6 * at.y + at.x);
    float column = floor(across), edge = past(fract(across), 0.04);
    vec2 tones = fract((column - vec2(1.0, 0.0)) * (column - vec2(1.0, 0.0)) * 0.381);
    vec3 colour = mix(RGB(150, 108, 84), RGB(204, 164, 122), mix(tones.x, tones.y, edge));
    colour *= 1.0 - 0.1 * line(face_below(0.95 + ragged), 0.0, 0.035);
    return colour * mix(vec3(0.78, 0.75, 0.8), vec3(1.0), past(face_below(0.42 + ragged), 0.0));
}

void main() {
    vec2 field = texture(fields, field_uv).xy;
    float ragged = 0.06 * swell(0.83 * at.x) + 0.04 * swell(1.9 * at.x);
    float face = past(field.x, 0.0), top = past(field.y, 0.0);

    float shadow = past(face_below(-0.34), 0.0), brink = past(face_below(0.13), 0.0);
    float turf = 1.0 - past(face_below(-0.17 - 0.5 * ragged), 0.0);  // which hangs over the face
    vec3 stone = mix(RGB(112, 98, 84), weathered(RGB(178, 176, 128)), past(field.y, 0.07));

    fragment = mix(vec4(weathered(RGB(222, 232, 150)), 1.0) * brink, SHADOW, shadow);
    fragment = mix(fragment, vec4(stone, 1.0), top);
    vec3 colour = strata(ragged) * (0.8 + 0.2 * past(field.x, 0.05));
    colour = mix(colour, weathered(RGB(92, 146, 72)), turf);
    fragment = mix(fragment, vec4(colour, 1.0), face);
}
