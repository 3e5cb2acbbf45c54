#version 330
// The ground, cut into flat bands along distance fields, so that it is sharp at any zoom.

uniform sampler2D fields;  // cells into the sea, a lake and the sand; how open the land is
uniform sampler2D wear;    // for each cell: grazed, dried up, still wet, about to dry up
uniform vec2 world;        // in cells
uniform float sharpness;   // pixels to a cell
uniform float tide;        // swings between -1 and 1

noperspective in vec2 at;
noperspective in vec2 field_uv;

out vec4 fragment;

#define RGB(r, g, b) (vec3(r, g, b) / 255.0)

const vec3 FOAM = RGB(244, 253, 247);
const vec3 SAND = RGB(246, 226, 172);
const vec3 WET_SAND = RGB(214, 184, 134);
const vec3 BEYOND = RGB(38, 66, 66);

float past(float depth, float edge) {
    return clamp((depth - edge) * sharpness + 0.5, 0.0, 1.0);
}

float line(float depth, float centre, float half_width) {
    return 1.0 - past(abs(depth - centre), half_width);
}

float blend(float value, float edge, float softness) {
    return clamp((value - edge) / softness + 0.5, 0.0, 1.0);
}

vec3 grassland(float open, float grazed) {
    vec3 colour = mix(RGB(84, 150, 80), RGB(111, 175, 86), blend(open, -0.75, 0.08));
    colour = mix(colour, RGB(133, 190, 90), blend(open, -0.32, 0.05));
    colour = mix(colour, RGB(147, 199, 94), blend(open, -0.05, 0.04));
    colour = mix(colour, RGB(163, 207, 101), blend(open, 0.25, 0.04));
    colour = mix(colour, RGB(183, 216, 112), blend(open, 0.6, 0.04));
    colour = mix(colour, RGB(198, 221, 118), blend(open, 1.05, 0.05));
    return mix(colour, RGB(216, 214, 128), 0.55 * blend(grazed, 0.5, 0.3));
}

vec3 water(float depth, float ripple) {
    vec3 colour = mix(RGB(138, 221, 207), RGB(79, 200, 206), past(depth, 0.95));
    colour = mix(colour, RGB(43, 168, 196), past(depth, 2.1));
    colour = mix(colour, RGB(34, 141, 182), past(depth, 4.2));
    colour = mix(colour, RGB(30, 120, 166), past(depth, 7.5));
    float breaker = line(depth, 0.62 + 0.14 * tide, 0.06 * ripple) * min(ripple, 0.7);
    return mix(colour, FOAM, max(breaker, 1.0 - past(depth, 0.13 + 0.03 * tide)));
}

vec3 lake_bed(float depth) {
    vec3 colour = mix(RGB(205, 172, 126), RGB(180, 138, 102), past(depth, 0.5));
    colour = mix(colour, RGB(163, 122, 90), past(depth, 1.6));
    vec2 plate = at + 0.45 * abs(fract(at.yx * 0.73) - 0.5) + 0.3 * depth;
    vec2 to_crack = abs(fract(plate) - 0.5);
    return colour * (1.0 - 0.2 * line(min(to_crack.x, to_crack.y), 0.0, 0.025));
}

void main() {
    vec4 field = texture(fields, field_uv);
    float sea = field.x, lake = field.y, sand = field.z, open = field.w;
    vec2 wobble = abs(fract(at.yx * 0.61 + at * 0.23) - 0.5) - 0.25;
    vec4 worn = texture(wear, (at + 0.7 * wobble) / world);

    vec3 colour = grassland(open, worn.r);
    float bank = max(sand, lake + 0.38);
    colour = mix(colour, RGB(96, 158, 78), 0.75 * past(bank, -0.14));
    colour = mix(colour, SAND, past(bank, 0.0));
    float depth = max(sea, lake);
    colour = mix(colour, WET_SAND, past(max(sea + 0.32, lake + 0.12), 0.0));

    float ripple = clamp(8.0 * abs(fract(2.0 * open) - 0.5) - 1.0, 0.0, 1.0);
    float omen = min(2.0 * worn.a, 1.0) * line(depth, 0.38, 0.24);
    vec3 wet = mix(water(depth, ripple), RGB(242, 150, 60), omen * (0.8 + 0.15 * tide));
    bool dried = lake > sea && worn.g > worn.b;
    colour = mix(colour, dried ? lake_bed(depth) : wet, past(depth, 0.0));

    vec2 overhang = abs(at - 0.5 * world) - 0.5 * world;
    float off_map = past(max(overhang.x, overhang.y), 0.0) * (1.0 - past(sea, 0.0));
    fragment = vec4(mix(colour, BEYOND, off_map), 1.0);
}
