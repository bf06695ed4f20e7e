package dev.gesso.control;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.event.EventSystem;
import dev.gesso.event.FocusScope;
import dev.gesso.graphic.Image;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;

/**
 * A themed dialog over a dimmed screen, which has the pointer, the keys and the gamepad to itself. Each lies over those that are
 * open already. To use one again, hide and show its node, or switch it off and on, instead of closing it.
 *
 * <pre>{@code
 * Modal confirm = Modal.create(screen, "Confirm");
 * Widgets.label(confirm.content(), "Quit to the desktop?");
 * Button.create(confirm.content(), "Stay").onClick(confirm::close);
 * Button.createPrimary(confirm.content(), "Quit").onClick(game::quit);
 * confirm.onCancel(confirm::close);
 * }</pre>
 */
public final class Modal extends FocusScope {
    private static final int SORTING_ORDER = 20_000;
    private static final int DIMMING = 0x05060C90;

    // In control heights, so that they follow the font.
    private static final float LEAST_WIDTH = 7;
    private static final float MOST_WIDTH = 13;

    private final Node content;

    private Modal(Node content) {
        this.content = content;
    }

    /** Opens an empty one over the whole of a node's root canvas. */
    public static Modal create(Node screen, String name) {
        Node node = Areas.layerOver(screen, name, SORTING_ORDER);
        node.add(new Image()).setColor(DIMMING);
        Node content = Widgets.dialog(node, "Content");
        LayoutElement limits = content.add(new LayoutElement());
        Themed.bindSizes(content, (theme, look) -> {
            Axis axis = Axis.HORIZONTAL;
            float unit = theme.controlHeight();
            limits.setMinSize(axis, look.pick(limits, "minWidth", limits.minSize(axis), LEAST_WIDTH * unit))
                    .setMaxSize(axis, look.pick(limits, "maxWidth", limits.maxSize(axis), MOST_WIDTH * unit));
        });
        return node.add(new Modal(content));
    }

    /**
     * Returns the column to fill. It fits its children within the widths of its {@link LayoutElement}, where text wraps, and is
     * wider only for a child that cannot be so narrow. If it is larger than the screen, it scrolls.
     */
    public Node content() {
        return content;
    }

    /** Destroys it, and gives the selection back. Doing so again does nothing. */
    public void close() {
        node().destroy();
    }

    @Override
    protected boolean isModal() {
        return true;
    }

    @Override
    protected void onEnable() {
        raise();
        super.onEnable();
    }

    @Override
    public void onVisibilityChanged() {
        if (node().isShown() && EventSystem.of(ui()).focusScope() != this) {
            raise();
        }
        super.onVisibilityChanged();
    }

    private void raise() {
        FocusScope below = EventSystem.of(ui()).focusScope();
        Canvas under = below == null ? null : below.node().canvas();
        Canvas own = node().component(Canvas.class);
        if (own != null) {
            own.setSortingOrder(under == null ? SORTING_ORDER : Math.max(SORTING_ORDER, under.sortingOrder() + 1));
        }
    }
}
