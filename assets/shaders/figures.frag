#version 330

uniform sampler2D sheet;

noperspective in vec2 uv;
noperspective in vec2 legs;
flat in float spread;
flat in float mipmap;
flat in vec4 tint;

out vec4 fragment;

void main() {
    float stride = spread * clamp(legs.x, -1.0, 1.0) * clamp(legs.y, 0.0, 0.36);
    fragment = textureLod(sheet, vec2(uv.x - stride, uv.y), mipmap) * tint;
}
