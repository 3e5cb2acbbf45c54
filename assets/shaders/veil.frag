#version 330

noperspective in vec4 veil;

out vec4 fragment;

void main() {
    fragment = veil;
}
