/** A graphic, a mesh effect, a material and a shader effect, as a game would write them. */
@NullMarked
package dev.gesso.examples.custom;

import org.jspecify.annotations.NullMarked;
