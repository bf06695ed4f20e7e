package dev.gesso.inspector;

import dev.gesso.color.Colors;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEnterHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerExitHandler;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** A list's row that stands for a node: the pointer on it highlights the node, and a click selects it. */
abstract class NodeLink extends UIBehaviour implements PointerEnterHandler, PointerExitHandler, PointerClickHandler {
    final Choices choices;

    private final Box back;
    private @Nullable Node target;
    private boolean hovered;

    NodeLink(Node row, Choices choices) {
        this.choices = choices;
        back = Looks.target(row, BoxStyle.PLAIN, Colors.CLEAR);
    }

    /** Returns the node, unless it has been destroyed. */
    final @Nullable Node target() {
        return Choices.alive(target);
    }

    final void link(@Nullable Node node) {
        target = node;
        if (hovered) {
            choices.pointAt(node);
        }
        back.setColor(
                node != null && node == choices.selected() ? Looks.CHOSEN : hovered ? Looks.RAISED : Colors.CLEAR);
    }

    @Override
    public void onPointerEnter(PointerEvent event) {
        hovered = true;
        link(target);
    }

    @Override
    public void onPointerExit(PointerEvent event) {
        leave();
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        if (event.isOwner()) {
            choices.select(target());
        }
    }

    @Override
    protected void onDisable() {
        leave();
        target = null;
    }

    private void leave() {
        if (hovered) {
            hovered = false;
            choices.pointAt(null);
            link(target);
        }
    }
}
