#version 330
// Fields: cells into a cliff's face, and into the bare stone on top of it.

#include "ground.glsl"

uniform vec2 texel;  // a cell's share of the fields

const vec4 SHADOW = vec4(0.03, 0.07, 0.06, 0.24);

float face_below(float cells) {
    return texture(fields, field_uv + vec2(0.0, cells * texel.y)).x;
}

const float SLABS = 1.15;  // to a cell

float chance_of(float slab, float salt) {
    return fract(mod(slab * slab, 97.0) * salt + mod(slab, 89.0) * 0.618);
}

// A face is a row of slabs, each with a lit side and a shaded one, and a ledge at its own height.
vec3 slabs(float slab, float across, float ridge) {
    float tone = chance_of(slab, 0.381), slant = across - ridge;
    vec3 lit = mix(CLIFF, PALE_CLIFF, tone);
    vec3 shaded = mix(CLIFF_SHADE, PALE_CLIFF_SHADE, tone);
    vec3 colour = mix(lit, shaded, past(slant, 0.0));
    float ledge = 0.55 + 0.75 * chance_of(slab, 0.277) - 0.3 * abs(slant);
    colour *= mix(0.86, 1.0, past(face_below(ledge), 0.0));
    colour *= 1.0 + 0.2 * line(face_below(ledge + 0.06), 0.0, 0.04);
    return mix(CREVICE, colour, past(0.5 - abs(across - 0.5), 0.03));
}

void main() {
    vec2 field = texture(fields, field_uv).xy;
    float along = SLABS * at.x + 0.4 * swell(0.31 * at.x) + 0.07 * swell(0.6 * at.y + at.x);
    float slab = floor(along), across = fract(along), ridge = 0.35 + 0.35 * chance_of(slab, 0.713);
    float notch = max((ridge - across) / ridge, (across - ridge) / (1.0 - ridge));  // 1 at a crack
    float foot = 0.3 * notch + 0.16 * chance_of(slab, 0.547);
    float body = min(field.x, face_below(foot));
    float face = past(body, 0.0), top = past(field.y, 0.0);

    float shadow = past(face_below(-0.3), 0.0), brink = past(face_below(0.13), 0.0);
    float turf = 1.0 - past(face_below(-0.12 - 0.2 * notch), 0.0);  // which hangs into the cracks
    vec3 stone = washed(CRAG_EDGE, 0.6 * soil);
    stone = mix(stone, weathered(CRAG_TOP), past(field.y, 0.07));

    fragment = mix(vec4(weathered(LIP), 1.0) * brink, SHADOW, shadow);
    fragment = mix(fragment, vec4(stone, 1.0), top);
    fragment = mix(fragment, vec4(washed(SCREE, soil), 1.0), past(field.x, 0.0));
    vec3 colour = washed(slabs(slab, across, ridge), 0.6 * soil);
    colour *= 0.68 + 0.32 * past(body, 0.05);
    colour = mix(colour, weathered(TURF), turf);
    fragment = mix(fragment, vec4(colour, 1.0), face);
}
