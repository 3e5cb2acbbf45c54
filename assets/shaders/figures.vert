#version 330
// One sprite, standing on its feet. Lengths are in cells.

uniform vec4 view;  // the top left and the size of what the window shows
uniform float time;
uniform float breeze;  // 1, or 0 for still air
uniform vec4 light;  // what the weather takes from scenery's red, green and blue, and its greying
uniform float reduction;  // pixels of the sheet to one of the window
uniform sampler2D frames;  // a row for each sprite: its box, that in the sheet, Motion, exposure

in vec2 corner;  // -1 or 1
in vec2 feet;
in float sprite;
in float scale;  // negative faces west
in vec2 shift;   // from its place, before scaling
in float lean;   // eastward, as a share of its height
in float gait;   // how far its legs are spread, from -1 to 1
in float sick;
in float opacity;
in float phase;  // of its Motion, from 0 to 1

noperspective out vec2 uv;
noperspective out vec2 legs;  // -1 behind to 1 in front; and how far below the hips
flat out float spread;
flat out float mipmap;
flat out vec4 tint;
flat out float grey;

const float TAU = 6.28318;
const float CRISPNESS = 0.35;  // leans to the finer of two mipmaps
const float HIPS = 0.36;
const vec3 SICKLY = vec3(0.82, 1.12, 0.95);

vec4 frame(int column) {
    return texelFetch(frames, ivec2(column, sprite), 0);
}

void main() {
    vec4 box = frame(0), patch_of_sheet = frame(1), rhythm = frame(2), course = frame(3);
    float sway = rhythm.x, flutter = rhythm.y, rate = rhythm.z, fade = rhythm.w;
    vec2 drift = course.xy;
    float growth = course.z, orbit = course.w;

    vec2 along = corner * 0.5 + 0.5, local = mix(box.xy, box.zw, along);
    uv = mix(patch_of_sheet.xy, patch_of_sheet.zw, along);
    mipmap = log2(reduction / abs(scale)) - CRISPNESS;
    legs = vec2(5.0 * local.x, local.y + HIPS);
    spread = 0.34 * gait * (patch_of_sheet.z - patch_of_sheet.x) / (box.z - box.x);

    float cycle = fract(rate * time + phase);
    local *= 1.0 + growth * cycle;
    local.y *= 1.0 + flutter * sin(8.0 * time + 5.0 * TAU * phase);
    local += shift + drift * cycle + orbit * vec2(cos(TAU * cycle), 0.5 * sin(TAU * cycle));
    vec2 offset = local * vec2(scale, abs(scale));
    float wind = breeze * sway * sin(1.4 * time + 0.35 * feet.x + 0.6 * feet.y);
    offset.x -= (lean + wind + 0.12 * sign(sick) * sin(5.0 * time)) * offset.y;

    float showing = mix(1.0, min(fade * sin(0.5 * TAU * cycle), 1.0), step(0.01, fade));
    vec4 lost = light * frame(4);
    grey = lost.a;
    tint = vec4((1.0 - lost.rgb) * mix(vec3(1.0), SICKLY, sick), 1.0) * opacity * showing;
    vec2 share = (feet + offset - view.xy) / view.zw;
    gl_Position = vec4((2.0 * share - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
