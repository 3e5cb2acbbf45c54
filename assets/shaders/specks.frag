#version 330
// A dot for each thing and animal, where they are too many to draw. Fields: the kind in each cell.

#include "ground.glsl"

uniform sampler2D palette;  // a colour for each kind

void main() {
    int kind = int(255.0 * texelFetch(fields, ivec2(at), 0).r + 0.5);
    vec2 within = fract(at) - 0.5;
    float visible = clamp(0.5 * sharpness - 1.0, 0.0, 1.0);  // a dot's shape needs a few pixels
    fragment = texelFetch(palette, ivec2(kind, 0), 0);
    fragment *= mix(1.0, past(-length(within), -0.46), visible);
    fragment.rgb *= 1.0 - visible * max(within.y + 0.4 * within.x, 0.0);
}
