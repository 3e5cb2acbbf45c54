#version 330
// One sprite, standing on its feet. Lengths are in cells.

uniform vec4 view;  // the top left and the size of what the window shows
uniform float time;
uniform sampler2D frames;  // a row for each sprite: its box about its feet, its box in the sheet

in vec2 corner;  // -1 or 1
in vec2 feet;
in float sprite;
in float scale;   // negative faces west
in float sway;    // in the wind, as a share of its height
in float stride;  // how far through a step it is
in float sick;

out vec2 uv;
flat out float sickness;

const float PI = 3.14159;

void main() {
    vec4 box = texelFetch(frames, ivec2(0, sprite), 0);
    vec4 patch_of_sheet = texelFetch(frames, ivec2(1, sprite), 0);
    vec2 along = corner * 0.5 + 0.5;
    vec2 offset = mix(box.xy, box.zw, along) * vec2(scale, abs(scale));
    float wind = sway * sin(1.4 * time + 0.35 * feet.x + 0.6 * feet.y);
    float lean = wind + 0.05 * sin(2.0 * PI * stride) + 0.16 * sick * sin(5.0 * time);
    offset.x -= lean * offset.y;
    offset.y *= 1.0 + 0.08 * sin(PI * stride);
    uv = mix(patch_of_sheet.xy, patch_of_sheet.zw, along);
    sickness = sick;
    vec2 share = (feet + offset - view.xy) / view.zw;
    gl_Position = vec4((2.0 * share - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
