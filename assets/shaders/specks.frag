#version 330
// A dot for each thing and animal, where they are too many to draw. Fields: the kind in each cell.

#include "ground.glsl"

uniform sampler2D palette;  // a colour for each kind

void main() {
    int kind = int(255.0 * texelFetch(fields, ivec2(at), 0).r + 0.5);
    float roundness = max(past(-length(fract(at) - 0.5), -0.56), 3.0 - sharpness);
    fragment = texelFetch(palette, ivec2(kind, 0), 0) * min(roundness, 1.0);
}
