#version 330
// The whole window. Lengths are in cells.

uniform vec2 world;
uniform float margin;  // by which the fields overhang the world

in vec2 corner;  // -1 or 1
in vec4 view;    // the top left and the size of what the window shows

noperspective out vec2 at;
noperspective out vec2 field_uv;

void main() {
    at = view.xy + view.zw * (corner * 0.5 + 0.5);
    field_uv = (at + margin) / (world + 2.0 * margin);
    gl_Position = vec4(corner.x, -corner.y, 0.0, 1.0);
}
