/** What all the other packages share. To start, see {@link dev.gesso.scene.Ui}. */
@NullMarked
package dev.gesso;

import org.jspecify.annotations.NullMarked;
