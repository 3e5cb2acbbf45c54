#version 330

uniform sampler2D sheet;

in vec2 uv;
flat in vec4 tint;

out vec4 fragment;

void main() {
    fragment = tint * texture(sheet, uv);
}
