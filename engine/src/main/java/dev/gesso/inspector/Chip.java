package dev.gesso.inspector;

import dev.gesso.color.Colors;
import dev.gesso.control.Button;
import dev.gesso.control.Navigation;
import dev.gesso.graphic.Box;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** A small, flat button that can be lit. The application's arrows and Tab pass it by. */
final class Chip extends Button {
    private final Box box;
    private final List<Graphic> inks = new ArrayList<>();
    private int rest = Colors.CLEAR;
    private int litFill = Looks.CHOSEN;
    private boolean lit;

    private Chip(Box box) {
        this.box = box;
    }

    /** Makes a node a chip with nothing on it. */
    static Chip on(Node node, Runnable action) {
        Chip chip = new Chip(Looks.target(node, Looks.ROUNDED, Colors.CLEAR));
        chip.setNavigation(Navigation.NONE);
        chip.setTransition((control, instant) -> chip.paint());
        chip.onClick(action);
        return node.add(chip);
    }

    /** Makes a node a chip that shows its name. */
    static Chip labelled(Node node, Runnable action) {
        return on(node, action)
                .ink(Looks.text(Looks.fill(node, "Label", 0, 0), node.name(), Looks.CENTRED, Looks.MUTED));
    }

    /** Has a graphic brighten with the chip. */
    Chip ink(Graphic graphic) {
        inks.add(graphic);
        paint();
        return this;
    }

    Chip fills(int atRest, int whenLit) {
        rest = atRest;
        litFill = whenLit;
        paint();
        return this;
    }

    void setLit(boolean on) {
        lit = on;
        paint();
    }

    private void paint() {
        boolean hovered = isHovered() && isInteractable();
        int hover = rest == Colors.CLEAR ? Looks.RAISED : Colors.lerp(rest, Colors.WHITE, 0.07f);
        box.setColor(lit ? litFill : hovered ? hover : rest);
        for (int i = 0; i < inks.size(); i++) {
            inks.get(i).setColor(!isInteractable() ? Looks.FAINT : lit || hovered ? Looks.TEXT : Looks.MUTED);
        }
    }
}
