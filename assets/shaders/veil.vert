#version 330
// One tile of the mist and the vignettes that lie over the map. Colours are premultiplied.

uniform vec4 view;   // the top left and the size of what the window shows, in cells
uniform vec2 tiles;  // across and down the window
uniform float time;
uniform float miasma, dusk, silence;  // how far each look is on

in vec2 corner;  // -1 or 1
in vec2 tile;

noperspective out vec4 veil;

const vec4 MIST = vec4(0.74, 0.94, 0.46, 1.0);
const vec4 NIGHT = vec4(0.03, 0.04, 0.16, 1.0);
const vec4 HUSH = vec4(0.87, 0.83, 0.98, 1.0);

float banks(vec2 at) {
    at *= vec2(26.0, 58.0);
    at.x -= 0.25 * time;
    at.y += 1.1 * sin(0.8 * at.x + 0.11 * time) + 0.5 * sin(1.7 * at.x + 0.4 * at.y);
    return smoothstep(-0.4, 1.5, sin(at.y) + 0.8 * sin(at.x + 0.37 * at.y));
}

// Banks of two sizes take turns as the view widens, so that a few are always in it.
float mist(vec2 at) {
    float level = log2(max(view.z, view.w)), size = exp2(floor(level) + 1.0);
    return mix(banks(at / size), banks(0.5 * at / size), smoothstep(0.3, 0.7, fract(level)));
}

vec4 over(vec4 upper, vec4 lower) {
    return upper + (1.0 - upper.a) * lower;
}

void main() {
    vec2 share = (tile + 0.5 + 0.5 * corner) / tiles, outward = 2.0 * share - 1.0;
    float rim = length(outward * outward), breath = 0.06 * sin(0.7 * time);
    veil = MIST * miasma * 0.46 * mist(view.xy + share * view.zw);
    veil = over(NIGHT * dusk * 0.5 * smoothstep(0.1, 1.3, rim), veil);
    veil = over(HUSH * silence * (0.68 + breath) * smoothstep(0.2 - breath, 1.25, rim), veil);
    gl_Position = vec4(outward * vec2(1.0, -1.0), 0.0, 1.0);
}
