package dev.gesso.control;

import dev.gesso.scene.Node;
import java.util.function.IntConsumer;

/**
 * Makes the few rows that a {@link VirtualList} or a {@link VirtualGrid} shows all of its items with.
 *
 * <pre>{@code
 * content -> {
 *     Text label = Widgets.label(content, "");
 *     return index -> label.setText(names.get(index));
 * }
 * }</pre>
 */
@FunctionalInterface
public interface RowAdapter {
    /**
     * Adds exactly one child to the content, which the view then sizes and places.
     *
     * @return what makes that row show the item at an index. It must set all that differs between items, and must not insert or
     *     remove any
     */
    IntConsumer createRow(Node content);
}
