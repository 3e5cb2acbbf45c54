#version 330

uniform sampler2D sheet;

noperspective in vec2 uv;
noperspective in vec2 legs;
flat in float spread;
flat in float mipmap;
flat in vec4 tint;
flat in float grey;

out vec4 fragment;

void main() {
    float stride = spread * clamp(legs.x, -1.0, 1.0) * clamp(legs.y, 0.0, 0.36);
    vec4 colour = textureLod(sheet, vec2(uv.x - stride, uv.y), mipmap);
    fragment = vec4(mix(colour.rgb, vec3(0.5 * (colour.r + colour.g)), grey), colour.a) * tint;
}
