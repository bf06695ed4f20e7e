/** An overlay that shows a running UI's tree, rects, rebuilds, batches and frame times. */
@NullMarked
package dev.gesso.inspector;

import org.jspecify.annotations.NullMarked;
