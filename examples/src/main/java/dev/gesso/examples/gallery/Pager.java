package dev.gesso.examples.gallery;

import dev.gesso.color.Colors;
import dev.gesso.event.EventTrigger;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A row of dots, one for each page, which a click goes to. */
final class Pager {
    private static final float PITCH = 22;
    private static final float DOT = 8;

    private final List<Box> dots = new ArrayList<>();

    Pager(Node screen, int pages, IntConsumer goTo) {
        Node row = screen.createChild("Pager").setHeight(60).snapTo(AnchorPreset.BOTTOM_CENTER);
        for (int i = 0; i < pages; i++) {
            int index = i;
            Box dot = row.createChild("Page " + i).add(new Box(Kit.PILL));
            float reach = (PITCH - DOT) / 2;
            dot.setRaycastPadding(-reach, -2 * reach, -reach, -2 * reach);
            EventTrigger.onClick(dot.node(), event -> {
                if (event.isOwner()) {
                    goTo.accept(index);
                }
            });
            dots.add(dot);
        }
    }

    void show(int current) {
        for (int i = 0; i < dots.size(); i++) {
            // The current dot is a dash, and the others make room for it.
            float x = PITCH * (i - (dots.size() - 1) / 2f) + 10 * Integer.signum(i - current);
            dots.get(i).node().setSize(i == current ? 28 : DOT, DOT).setAnchoredPosition(x, 0);
            dots.get(i).setColor(i == current ? Palette.GOLD : Colors.withAlpha(Palette.STEEL, 0.4f));
        }
    }
}
