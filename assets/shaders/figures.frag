#version 330

uniform sampler2D sheet;

in vec2 uv;
flat in float sickness;

out vec4 fragment;

const vec3 SICKLY = vec3(0.68, 0.95, 0.42);

void main() {
    fragment = texture(sheet, uv);
    float brightness = max(fragment.r, max(fragment.g, fragment.b));
    fragment.rgb = mix(fragment.rgb, SICKLY * brightness, 0.6 * sickness);
}
