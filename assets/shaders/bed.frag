#version 330
// Dry mud where a lake was. Fields: as in lake.frag.

#include "ground.glsl"

const float MOST_BLEACH = 0.3;  // so that a bed stays darker than ground that can be walked on

vec3 bed(float depth) {
    vec3 colour = mix(RGB(214, 182, 134), RGB(196, 158, 114), past(depth, 0.45));
    colour = mix(colour, RGB(180, 138, 102), past(depth, 1.3));
    return colour * (1.0 - 0.24 * line(to_crack(0.95 * at), 0.0, 0.03));
}

void main() {
    float depth = texture(fields, field_uv).y;
    vec4 worn = texture(wear, at / world);
    float thinning = mix(1.0, MOST_BLEACH / max(soil.a, MOST_BLEACH), parched);
    fragment = vec4(washed(bed(depth), thinning * soil), 1.0);
    fragment *= past(depth, -0.03) * step(worn.b + 0.001, worn.g);
}
