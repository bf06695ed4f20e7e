package dev.gesso.scene;

import dev.gesso.frame.DepthTest;
import dev.gesso.internal.table.ViewRecords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@link View}s that a UI's canvases use. It finds a camera's changes by asking, so a camera holds on to no UI. */
final class Views {
    /** What a {@link #flush} found. */
    enum Change {
        NONE,
        MATRICES,
        DEPTH_TEST
    }

    private final ViewRecords records;
    private final Map<View.Key, View> byKey = new HashMap<>();
    private final List<View> inUse = new ArrayList<>();

    Views(ViewRecords records) {
        this.records = records;
    }

    /** Returns the view for a mode, none for an overlay, in exchange for the one that a canvas had. */
    @Nullable
    View exchange(Ui ui, @Nullable View old, RenderMode mode) {
        View view = null;
        if (mode instanceof RenderMode.Projected projected) {
            view = byKey.computeIfAbsent(View.Key.of(projected), key -> create(ui, key));
            view.users++;
        }
        if (old != null && --old.users == 0) {
            byKey.remove(old.key);
            records.free(old.block);
            View last = inUse.remove(inUse.size() - 1);
            if (last != old) {
                last.index = old.index;
                inUse.set(last.index, last);
            }
        }
        return view;
    }

    boolean hasWork() {
        for (int i = 0; i < inUse.size(); i++) {
            if (inUse.get(i).follow().unwritten) {
                return true;
            }
        }
        return false;
    }

    /** Writes the views that have changed to the tables. */
    Change flush() {
        boolean moved = false;
        boolean retested = false;
        for (int i = 0; i < inUse.size(); i++) {
            View view = inUse.get(i).follow();
            if (view.unwritten) {
                view.unwritten = false;
                records.write(view.block, view.forPivot, view.forOffsets, view.keepsSize());
                DepthTest test = view.key.camera().depthTest();
                retested |= test != view.depthTest;
                view.depthTest = test;
                moved = true;
            }
        }
        return retested ? Change.DEPTH_TEST : moved ? Change.MATRICES : Change.NONE;
    }

    private View create(Ui ui, View.Key key) {
        View view = new View(ui, key, records.allocate());
        view.index = inUse.size();
        inUse.add(view);
        return view;
    }
}
