#version 330
// One quad of the interface. Lengths are in pixels, with y downward.

uniform vec2 screen;

in vec2 corner;  // -1 or 1
in vec4 place;   // centre and half size
in vec4 form;    // angle, corner radius, stroke width, edge softness
in vec4 colour;
in vec2 stamp;   // the top left of its picture in the atlas, or negative for a plain shape

out vec2 local;
flat out vec2 extent;
flat out vec3 outline;
flat out vec4 tint;
flat out vec2 source;

void main() {
    extent = place.zw;
    outline = form.yzw;
    tint = vec4(colour.rgb * colour.a, colour.a);
    source = stamp;
    local = corner * (extent + form.w);
    float c = cos(form.x), s = sin(form.x);
    vec2 pixel = place.xy + mat2(c, s, -s, c) * local;
    gl_Position = vec4((2.0 * pixel / screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
