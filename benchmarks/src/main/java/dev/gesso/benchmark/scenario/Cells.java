package dev.gesso.benchmark.scenario;

/** The {@code layout} scene: a column of rows, down from the screen's top-left corner, of images at their preferred widths. */
public final class Cells {
    public static final int PER_ROW = 100;
    public static final int HEIGHT = 20;

    /** A cell takes the place of so many images. */
    private static final int IMAGES_PER_CELL = 2;

    private final Inputs inputs;
    private final int count;
    private final Deal turns;

    public Cells(Inputs inputs) {
        this.inputs = inputs;
        count = Math.max(1, inputs.size() / (IMAGES_PER_CELL * PER_ROW)) * PER_ROW;
        turns = inputs.deal(count, 1);
    }

    public int count() {
        return count;
    }

    public float firstWidth(int cell) {
        return inputs.width(cell);
    }

    /** Returns the cell that a frame changes. */
    public int changed(int frame) {
        return turns.hand(frame)[0];
    }

    /** Returns the width that this cell prefers from then on. */
    public float newWidth(int frame) {
        return inputs.width(changed(frame) + turns.lap(frame));
    }
}
