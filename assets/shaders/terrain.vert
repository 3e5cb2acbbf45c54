#version 330

in vec2 corner;  // -1 or 1
in vec4 view;    // the top left and the size of what the window shows, in cells

out vec2 at;

void main() {
    at = view.xy + view.zw * (corner * 0.5 + 0.5);
    gl_Position = vec4(corner.x, -corner.y, 0.0, 1.0);
}
