#version 450

#define GESSO_MATERIAL
#include "vertex.glsl"
