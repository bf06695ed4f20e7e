package dev.gesso.inspector;

import dev.gesso.color.Colors;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** A list's row that stands for a node: the pointer on it highlights the node, and a click selects it. */
abstract class NodeLink extends UIBehaviour implements PointerClickHandler {
    final Choices choices;

    private final Box back;
    private @Nullable Node target;
    private boolean hovered;

    NodeLink(Node row, Choices choices) {
        this.choices = choices;
        back = Looks.target(row, BoxStyle.PLAIN, Colors.CLEAR);
        EventTrigger.onEnter(row, event -> setHovered(true));
        EventTrigger.onExit(row, event -> setHovered(false));
    }

    /** Shows the list's item at an index. */
    abstract void bind(int index);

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
    public void onPointerClick(PointerEvent event) {
        if (event.isOwner()) {
            choices.select(target());
        }
    }

    @Override
    protected void onDisable() {
        setHovered(false);
        target = null;
    }

    private void setHovered(boolean on) {
        if (on != hovered) {
            hovered = on;
            choices.pointAt(on ? target : null);
            link(target);
        }
    }
}
