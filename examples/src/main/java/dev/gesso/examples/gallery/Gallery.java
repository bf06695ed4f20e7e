package dev.gesso.examples.gallery;

import dev.gesso.control.Theme;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.examples.gallery.page.Page;
import dev.gesso.layout.CanvasScaler;
import dev.gesso.layout.CanvasScaler.ScaleWithScreenSize;
import dev.gesso.layout.CanvasScaler.ScreenMatchMode;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.List;

/** Shows one page at a time over a pager, scaled to fit the screen. */
final class Gallery {
    private static final List<Page> PAGES = List.of(Page.values());

    private final Node screen;
    private final Pager pager;
    private Page page;
    private Node content;

    Gallery(Ui ui, Page first) {
        screen = ui.createCanvas().node();
        screen.add(new CanvasScaler(new ScaleWithScreenSize(Kit.WIDTH, Kit.HEIGHT, ScreenMatchMode.EXPAND, 0)));
        pager = new Pager(screen, PAGES.size(), index -> turn(index - PAGES.indexOf(page())));
        page = first;
        content = build();
    }

    Page page() {
        return page;
    }

    String title() {
        return "Gesso gallery, " + page + ": " + page.description();
    }

    /** Goes forwards or backwards by some pages, round the ends. */
    void turn(int pages) {
        page = PAGES.get(Math.floorMod(PAGES.indexOf(page) + pages, PAGES.size()));
        content.destroy();
        // The settings screen changes it.
        Theme.DARK.applyTo(screen.ui());
        content = build();
    }

    private Node build() {
        pager.show(PAGES.indexOf(page));
        Node node =
                screen.createChild(page.toString()).snapTo(AnchorPreset.STRETCH).setAsFirstSibling();
        page.build(node);
        return node;
    }
}
