package dev.gesso.examples.gallery;

import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.page.Kit;
import dev.gesso.examples.gallery.page.Page;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;

/** Shows one page at a time over a row of dots, scaled to fit the screen. */
final class Gallery {
    private static final List<Page> PAGES = List.of(Page.values());
    private static final float DOT_PITCH = 22;

    private final Canvas canvas;
    private final List<Box> dots = new ArrayList<>();
    private Page page;
    private Node content;

    Gallery(Ui ui, Page first) {
        canvas = ui.createCanvas();
        for (int i = 0; i < PAGES.size(); i++) {
            dots.add(canvas.node().createChild("Dot").add(new Box(BoxStyle.PLAIN.withCornerRadius(4))));
        }
        page = first;
        content = build();
    }

    String title() {
        return "Gesso gallery, " + page + ": " + page.description();
    }

    /** Goes forwards or backwards by some pages, round the ends. */
    void turn(int pages) {
        page = PAGES.get(Math.floorMod(PAGES.indexOf(page) + pages, PAGES.size()));
        content.destroy();
        content = build();
    }

    void fit(int width, int height) {
        float scale = Math.min((float) width / Kit.WIDTH, (float) height / Kit.HEIGHT);
        if (scale > 0 && scale != canvas.scaleFactor()) {
            canvas.setScaleFactor(scale);
        }
    }

    private Node build() {
        int current = PAGES.indexOf(page);
        for (int i = 0; i < dots.size(); i++) {
            // The current dot is a dash, and the others make room for it.
            float x = DOT_PITCH * (i - (dots.size() - 1) / 2f) + 10 * Integer.signum(i - current);
            dots.get(i).node().setSize(i == current ? 28 : 8, 8).setAnchoredPosition(x, -330);
            dots.get(i).setColor(i == current ? Palette.GOLD : Palette.MUTED);
        }
        Node node = canvas.node().createChild(page.toString());
        page.build(node);
        return node;
    }
}
