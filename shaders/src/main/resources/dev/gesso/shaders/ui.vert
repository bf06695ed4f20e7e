#version 450

#include "vertex.glsl"
