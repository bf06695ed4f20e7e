/** The shaders that draw a UI, and the compiler from GLSL to SPIR-V. */
@NullMarked
package dev.gesso.shaders;

import org.jspecify.annotations.NullMarked;
