// What the layers of the ground share. Each cuts smooth fields into flat bands, so it is sharp at
// any zoom. A software renderer runs every line for every pixel, so each covers only its own plots.
// A land's colours, such as GRASS, and its DRIFTS are defined from its file in lands/looks.

uniform sampler2D fields;
uniform sampler2D wear;   // for each cell: grazed, dried up, still wet, about to dry up
uniform vec2 world;       // in cells
uniform float sharpness;  // pixels to a cell
uniform float time;
uniform vec4 grass, soil, water;  // the premultiplied colours that the weather lays over these
uniform float parched, snow;      // how far each look is on

noperspective in vec2 at;
noperspective in vec2 field_uv;

out vec4 fragment;

#define RGB(r, g, b) (vec3(r, g, b) / 255.0)

const vec3 FOAM = RGB(246, 253, 250);

float past(float depth, float edge) {
    return clamp((depth - edge) * sharpness + 0.5, 0.0, 1.0);
}

float line(float depth, float centre, float half_width) {
    return clamp((half_width - abs(depth - centre)) * sharpness + 0.5, 0.0, 1.0)
        * clamp(2.0 * half_width * sharpness, 0.0, 1.0);
}

vec3 washed(vec3 colour, vec4 wash) {
    return colour * (1.0 - wash.a) + wash.rgb;
}

// Grass keeps its light and shade in any weather.
vec3 weathered(vec3 green) {
    return washed(green, vec4(grass.rgb * (0.35 + 0.85 * green.g), grass.a));
}

// Ice grows out from a shore to `reach` cells, and has a white lip.
vec3 iced(vec3 colour, float depth, float reach) {
    float lip = snow * reach;
    vec3 ice = mix(RGB(208, 232, 246), FOAM, past(depth, lip - 0.12));
    return mix(colour, ice, snow * (1.0 - past(depth, lip)));
}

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

// A cheap wave between -1 and 1, with a period of 1.
float swell(float x) {
    float y = abs(2.0 * fract(x) - 1.0);
    return y * y * (6.0 - 4.0 * y) - 1.0;
}
