package dev.gesso.benchmark.scenario;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The scrolling scenes: a clipped list in the screen's lower-left corner. A row has a background, an icon and a label, and the
 * last two differ from its neighbours'.
 */
public final class Rows {
    public static final int VIEW_WIDTH = 600;
    public static final int VIEW_HEIGHT = 1000;
    public static final int HEIGHT = 24;
    public static final int STEP = 7;

    /** The most rows that are at least partly in view. */
    public static final int MAX_VISIBLE = VIEW_HEIGHT / HEIGHT + 2;

    // From a row's lower-left corner.
    public static final int ICON_X = 4;
    public static final int ICON_Y = 4;
    public static final int LABEL_X = 28;
    public static final int LABEL_Y = 2;

    private final String[] names;
    private final int stepsToEnd;

    /** A list too short to scroll gets more rows. */
    public Rows(Inputs inputs) {
        names = new String[Math.max(inputs.size(), MAX_VISIBLE)];
        Words words = inputs.words();
        Arrays.setAll(names, row -> new String(words.chars(), 0, words.next()));
        stepsToEnd = (height() - VIEW_HEIGHT) / STEP;
    }

    public int count() {
        return names.length;
    }

    /** Returns the height of all the rows together. */
    public int height() {
        return count() * HEIGHT;
    }

    public String name(int row) {
        return names[row];
    }

    /** Returns how far the view is from the top in a frame. It turns round at each end. */
    public int position(int frame) {
        int step = Integer.remainderUnsigned(frame, 2 * stepsToEnd);
        return STEP * Math.min(step, 2 * stepsToEnd - step);
    }

    /** Shows every row once, from the end to the top, since both libraries lay a label out when it first comes into view. */
    public void scrollThrough(IntConsumer showPosition) {
        for (int position = height() - VIEW_HEIGHT; position > 0; position -= VIEW_HEIGHT) {
            showPosition.accept(position);
        }
        showPosition.accept(0);
    }
}
