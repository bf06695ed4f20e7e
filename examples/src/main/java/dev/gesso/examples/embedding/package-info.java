/** An engine of someone else's making, with Gesso inside it. Start at {@link dev.gesso.examples.embedding.TinyEngine}. */
@NullMarked
package dev.gesso.examples.embedding;

import org.jspecify.annotations.NullMarked;
