/**
 * Shows any number of <em>items</em> with a few recycled <em>rows</em>, which are nodes. Items lie in <em>lines</em>: one to a line
 * in a list, and several in a grid.
 *
 * <p>Start at {@link dev.gesso.control.internal.virtual.Recycler}, which is a scroller whose content is made on demand. It uses
 * {@code control.internal.scroll} and the public API of the scene, layout and events, and knows no control. {@code Lines} is only
 * arithmetic, and {@code RowPool} only matches rows to indices, so neither depends on which way the view scrolls.
 */
@NullMarked
package dev.gesso.control.internal.virtual;

import org.jspecify.annotations.NullMarked;
