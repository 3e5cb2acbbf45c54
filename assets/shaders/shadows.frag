#version 330
// Remembered ground is hatched, and unknown ground is dark.

uniform sampler2D cover;  // out of sight, and unknown
uniform vec4 ink;         // with the opacity of unknown ground
uniform vec2 hatching;    // the opacity between the lines, and on them
uniform float pitch;      // pixels from line to line

in vec2 spot;

out vec4 fragment;

void main() {
    vec2 shade = smoothstep(0.22, 0.48, texture(cover, spot).rg);
    float phase = abs(fract((gl_FragCoord.x - gl_FragCoord.y) / pitch) - 0.5);
    float remembered = mix(hatching.y, hatching.x, smoothstep(0.1, 0.22, phase));
    fragment = vec4(ink.rgb, 1.0) * shade.r * mix(remembered, ink.a, shade.g);
}
