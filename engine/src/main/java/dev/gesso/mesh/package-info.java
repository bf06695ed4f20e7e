/** Building and editing the mesh of a graphic. */
@NullMarked
package dev.gesso.mesh;

import org.jspecify.annotations.NullMarked;
