#version 330
// One rectangle of a layer of the ground. Lengths are in cells.

uniform vec4 view;    // the top left and the size of what the window shows
uniform vec4 extent;  // the same of what the layer's fields cover

in vec2 corner;  // -1 or 1
in vec4 plot;    // left, top, right, bottom

noperspective out vec2 at;
noperspective out vec2 field_uv;

void main() {
    at = clamp(vec2(corner.x < 0.0 ? plot.x : plot.z, corner.y < 0.0 ? plot.y : plot.w),
               view.xy, view.xy + view.zw);
    field_uv = (at - extent.xy) / extent.zw;
    gl_Position = vec4((2.0 * (at - view.xy) / view.zw - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
