#version 330
// A Jiva's square. Lengths are in points, with y downward.

uniform vec2 screen;

in vec2 corner;  // -1 or 1
in vec4 square;  // left, top, width, height
in vec4 chart;   // the same, of the cells that the texture covers

out vec2 spot;

void main() {
    vec2 point = square.xy + square.zw * (0.5 + 0.5 * corner);
    spot = (point - chart.xy) / chart.zw;
    gl_Position = vec4((2.0 * point / screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
