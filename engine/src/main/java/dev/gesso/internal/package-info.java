/**
 * What a UI keeps for the GPU, in packages by subject. Not API: anything here may change, and misuse can corrupt
 * memory. Start at {@link dev.gesso.internal.DrawData}, which puts the parts together and makes a packet from them.
 *
 * <p>From the bottom up, each using only those before it: {@code memory} and {@code util}; {@code table};
 * {@code geometry}, {@code spatial} and {@code image}; {@code order} and {@code glyph}; {@code paint}; {@code batch};
 * {@code clip}; {@code packet}. None of them knows the scene.
 */
@NullMarked
package dev.gesso.internal;

import org.jspecify.annotations.NullMarked;
