#version 330
// Fields: a finished picture of the land.

#include "ground.glsl"

void main() {
    fragment = texture(fields, field_uv);
}
