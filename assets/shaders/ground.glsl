// What the layers of the ground share. Each cuts smooth fields into flat bands, so it is sharp at
// any zoom. A software renderer runs every line for every pixel, so each covers only its own plots.

uniform sampler2D fields;
uniform sampler2D wear;   // for each cell: grazed, dried up, still wet, about to dry up
uniform vec2 world;       // in cells
uniform float sharpness;  // pixels to a cell
uniform float time;
uniform vec3 abyss;       // the colour of the deepest sea, which is everywhere that has no plot
uniform vec4 weathering;  // the colour that the weather gives grass, and how much of it

noperspective in vec2 at;
noperspective in vec2 field_uv;

out vec4 fragment;

#define RGB(r, g, b) (vec3(r, g, b) / 255.0)

const vec3 FOAM = RGB(246, 253, 250);
const vec3 WET_SAND = RGB(222, 193, 138);
const vec3 SHALLOWS = RGB(138, 221, 207);

float past(float depth, float edge) {
    return clamp((depth - edge) * sharpness + 0.5, 0.0, 1.0);
}

float line(float depth, float centre, float half_width) {
    return clamp((half_width - abs(depth - centre)) * sharpness + 0.5, 0.0, 1.0)
        * clamp(2.0 * half_width * sharpness, 0.0, 1.0);
}

vec3 weathered(vec3 grass) {
    return mix(grass, weathering.rgb * (0.35 + 0.85 * grass.g), weathering.a);
}

// A cheap wave between -1 and 1, with a period of 1.
float swell(float x) {
    float y = abs(2.0 * fract(x) - 1.0);
    return y * y * (6.0 - 4.0 * y) - 1.0;
}
