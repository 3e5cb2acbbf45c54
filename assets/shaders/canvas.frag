#version 330

uniform sampler2D stamps;

in vec2 local;
flat in vec2 extent;
flat in vec3 outline;  // corner radius (negative for an ellipse), stroke width, edge softness
flat in vec4 tint;
flat in vec2 source;

out vec4 fragment;

float outside_box(float radius) {
    vec2 beyond = abs(local) - extent + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float outside_ellipse() {
    float reach = length(local / extent) + 1e-5;
    return reach * (reach - 1.0) / (length(local / (extent * extent)) + 1e-7);
}

void main() {
    if (source.x >= 0.0) {
        fragment = tint * texelFetch(stamps, ivec2(source + extent + local), 0);
        return;
    }
    float outside = outline.x < 0.0 ? outside_ellipse() : outside_box(outline.x);
    if (outline.y > 0.0) outside = max(outside, -outside - outline.y);
    fragment = tint * clamp(0.5 - outside / outline.z, 0.0, 1.0);
}
