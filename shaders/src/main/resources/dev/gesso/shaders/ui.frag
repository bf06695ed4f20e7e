#version 450

#include "fragment.glsl"
