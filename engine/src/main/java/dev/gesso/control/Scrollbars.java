package dev.gesso.control;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.scene.Node;

/**
 * Decides which of a view's two scrollbars show. A bar that takes room from the viewport can make the content need it, or need the
 * other one. So the answer is always the one reached from a viewport with no bars, whatever showed before.
 */
final class Scrollbars {
    /** Each bar needs one, unless its own thickness depends on the viewport. */
    private static final int MAX_TURNS = 8;

    final ScrollbarLink horizontal;
    final ScrollbarLink vertical;

    private final ScrollView view;

    Scrollbars(ScrollView view) {
        this.view = view;
        horizontal = new ScrollbarLink(view, Axis.HORIZONTAL);
        vertical = new ScrollbarLink(view, Axis.VERTICAL);
    }

    boolean takeRoom() {
        return horizontal.room() != 0 || vertical.room() != 0;
    }

    /** Makes room for the bars that the content needs, and keeps that of those that have it. */
    void makeRoom() {
        for (int turn = 0; turn < MAX_TURNS && (vertical.makeRoom() || horizontal.makeRoom()); turn++) {
            LayoutRebuilder.forceRebuildLayoutImmediate(view.ui());
        }
    }

    /** Tries the content without the bars that it might not need. */
    void reconsider() {
        boolean triesVertical = vertical.room() != 0 && mightFitWithoutBars(Axis.VERTICAL);
        boolean triesHorizontal = horizontal.room() != 0 && mightFitWithoutBars(Axis.HORIZONTAL);
        if (!triesVertical && !triesHorizontal) {
            return;
        }
        if (triesVertical) {
            vertical.giveRoomBack();
        }
        if (triesHorizontal) {
            horizontal.giveRoomBack();
        }
        LayoutRebuilder.forceRebuildLayoutImmediate(view.ui());
        makeRoom();
    }

    void show() {
        horizontal.show();
        vertical.show();
    }

    /**
     * A try lays the content out twice, so content that is both long and plentiful is spared it. Wrapped text and grids cover about
     * the same area at any width, and rounding up to whole lines at most doubles that.
     */
    private boolean mightFitWithoutBars(Axis axis) {
        if (!view.hasContentInView()) {
            return true;
        }
        Node viewport = view.viewport();
        double growth = (1.0 + vertical.room() / viewport.width()) * (1.0 + horizontal.room() / viewport.height());
        return view.contentSize(axis) <= 2 * growth * axis.sizeOf(viewport) || view.hasLittleContent();
    }
}
