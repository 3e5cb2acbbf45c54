#version 330
// Dry mud where a lake was. Fields: as in lake.frag.

#include "ground.glsl"

// The distance to the nearest crack between irregular plates of mud.
float to_crack(vec2 place) {
    float nearest = 9.0, next = 9.0;
    for (int corner = 0; corner < 4; corner++) {
        vec2 plate = floor(place) + vec2(corner & 1, corner >> 1);
        vec2 stray = fract(plate.yx * plate * 0.371 + plate * 0.618 + plate.yx * 0.277) - 0.5;
        float gap = distance(place, plate + 0.55 * stray);
        next = min(next, max(nearest, gap));
        nearest = min(nearest, gap);
    }
    return 0.5 * (next - nearest);
}

vec3 bed(float depth) {
    vec3 colour = mix(RGB(214, 182, 134), RGB(196, 158, 114), past(depth, 0.45));
    colour = mix(colour, RGB(180, 138, 102), past(depth, 1.3));
    return colour * (1.0 - 0.24 * line(to_crack(0.95 * at), 0.0, 0.03));
}

void main() {
    float depth = texture(fields, field_uv).y;
    vec4 worn = texture(wear, at / world);
    fragment = vec4(bed(depth), 1.0) * past(depth, -0.03) * step(worn.b + 0.001, worn.g);
}
