package dev.gesso.shaders;

/** The pipeline stage that a shader is written for. */
public enum Stage {
    VERTEX,
    FRAGMENT,
    COMPUTE
}
