#version 330
// Fields: cells into the sand; how open the land is; cells into a camp; how high the land is,
// which is negative well out to sea.

#include "ground.glsl"

const float SHADES = 4.0;  // of green, for each unit of openness

vec3 grassland(float open) {
    float level = SHADES * open;
    float riser = min(fract(level) / (1.5 * fwidth(level) + 1e-4), 1.0);
    float shade = (floor(level) + riser - 0.5) / SHADES;
    vec3 colour = mix(GRASS, WOOD_FLOOR, clamp(-shade, 0.0, 1.1));
    float meadow = 0.3 * clamp(SHADES * shade - 1.5, 0.0, 1.0);
    return mix(colour, MEADOW, clamp(0.75 * shade + meadow, 0.0, 1.15));
}

// High ground has a brink at its sides, and slopes gently down to the north.
vec3 raised(vec3 colour, float height) {
    vec2 slope = vec2(dFdx(height), -dFdy(height));
    float steepness = length(slope) + 1e-6, pixels = (height - 0.3) / steepness;
    float sheer = clamp(1.5 - 2.0 * slope.y / steepness, 0.0, 1.0);
    sheer *= step(0.1, steepness * sharpness);
    float high = mix(clamp(1.5 * height, 0.0, 1.0), clamp(pixels + 0.5, 0.0, 1.0), sheer);
    colour = mix(colour, HIGHLAND, 0.8 * high);
    return mix(colour, BRINK, 0.8 * sheer * line(pixels / sharpness, -0.03, 0.05));
}

// Cracks are widest in the open, and coarser than those of a lake's bed, where nobody can walk.
vec3 cracked(vec3 colour, float open) {
    float width = parched * clamp(0.016 + 0.03 * open, 0.0, 0.034);
    float gap = to_crack(0.42 * at + 0.05 * abs(fract(0.9 * at.yx) - 0.5)) / 0.42;
    return mix(colour, RGB(160, 112, 62), 0.55 * line(gap, 0.0, 1.4 * width));
}

// Dunes, or drifts of snow: crescents of shade under sharp crests, which shrink toward the edge.
vec3 drifted(float sand, float open) {
    float row = 0.3 * at.y + 0.05 * at.x + 0.2 * swell(0.085 * at.x + 0.03 * at.y) + 0.1 * open;
    float below = fract(row) / 0.3;
    float crescent = swell(0.085 * at.x + 0.37 * floor(row)) + 0.4 * swell(0.031 * at.x);
    float depth = DRIFTS * min(0.45 + 0.6 * crescent, 0.75 * (sand - 1.1));
    vec3 colour = mix(SAND, SAND_SHADE, 0.3 * past(below, 0.0) * past(2.1 * depth, below));
    return mix(colour, SAND_SHADE, past(below, 0.0) * past(depth, below) * past(depth, 0.04));
}

void main() {
    vec4 field = texture(fields, field_uv);
    float sand = field.x, open = field.y, camp = field.z, highland = field.w;
    vec2 wobble = abs(fract(at.yx * 0.61 + at * 0.23) - 0.5) - 0.25;
    float grazed = texture(wear, (at + 0.5 * wobble) / world).r;
    vec2 cropped = clamp((grazed - vec2(0.35, 0.93)) * min(3.0 * sharpness, 70.0) + 0.5, 0.0, 1.0);

    vec3 colour = grassland(open);
    colour = raised(colour, highland);
    colour = mix(colour, GRAZED, 0.3 * cropped.x + 0.35 * cropped.y);
    colour = weathered(colour);
    if (parched > 0.0) colour = cracked(colour, open);
    vec3 trodden = washed(TRODDEN, soil);
    colour = mix(colour, trodden, 0.45 * past(camp, 0.0) + 0.5 * past(camp, 0.45));
    colour *= mix(vec3(1.0), VERGE, past(sand, -0.14));
    vec3 bare = DRIFTS > 0.0 ? drifted(sand, open) : SAND;
    bare = mix(bare, SAND_SHADE, step(0.1, DRIFTS) * 0.45 * (past(camp, 0.0) + past(camp, 0.45)));
    colour = mix(colour, washed(bare, soil), past(sand, 0.0));
    fragment = vec4(mix(colour, washed(ABYSS, water), step(highland, -0.5)), 1.0);
}
