package dev.gesso.scene.internal.camera;

import dev.gesso.frame.DepthTest;
import dev.gesso.internal.table.ViewRecords;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@link View}s that a UI's canvases use. It asks each camera whether it has changed, so a camera holds on to no UI. */
public final class Views {
    /** What a {@link #flush} found. */
    public enum Change {
        NONE,
        MATRICES,
        DEPTH_TEST
    }

    int screenWidth;
    int screenHeight;

    private final ViewRecords records;
    private final Map<View.Key, View> byKey = new HashMap<>();
    private final List<View> inUse = new ArrayList<>();
    private final ArrayDeque<View> outOfRange = new ArrayDeque<>(1);

    public Views(ViewRecords records) {
        this.records = records;
    }

    public void setScreenSize(int width, int height) {
        screenWidth = width;
        screenHeight = height;
    }

    /** Returns the view for a key, or null for none, in exchange for the view that a canvas had. */
    public @Nullable View exchange(@Nullable View old, View.@Nullable Key key) {
        View view = key == null ? null : byKey.computeIfAbsent(key, this::create);
        if (view != null) {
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

    public boolean hasWork() {
        for (int i = 0; i < inUse.size(); i++) {
            if (inUse.get(i).hasChanged()) {
                return true;
            }
        }
        return false;
    }

    /** Writes the views that have changed to the tables. */
    public Change flush() {
        boolean moved = false;
        boolean retested = false;
        for (int i = 0; i < inUse.size(); i++) {
            View view = inUse.get(i);
            if (view.hasChanged()) {
                DepthTest before = view.depthTest;
                write(view);
                retested |= view.depthTest != before;
                moved = true;
            }
        }
        return retested ? Change.DEPTH_TEST : moved ? Change.MATRICES : Change.NONE;
    }

    /** Returns a view whose plane a flush has found to be outside its camera's range, or null. Each comes up once at most. */
    public @Nullable View takeOutOfRange() {
        return outOfRange.poll();
    }

    private void write(View view) {
        view.refresh();
        view.unwritten = false;
        view.depthTest = view.key.lens().depthTest();
        records.write(view.block, view.forPivot, view.forOffsets, view.key.keepsSize());
        if (!view.reportedOutOfRange && view.isPlaneOutOfRange()) {
            view.reportedOutOfRange = true;
            outOfRange.add(view);
        }
    }

    private View create(View.Key key) {
        View view = new View(this, key, records.allocate());
        view.index = inUse.size();
        inUse.add(view);
        return view;
    }
}
