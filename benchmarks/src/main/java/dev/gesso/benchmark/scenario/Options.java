package dev.gesso.benchmark.scenario;

import java.util.List;

/** An options screen: a panel of rows, each with a label, a slider that takes the spare width, a check box and a button. */
public final class Options {
    public static final int WIDTH = 900;
    public static final int GAP = 8;
    public static final String CHECK_BOX = "Enabled";
    public static final String BUTTON = "Reset";

    private static final int ROW_HEIGHT = 52;

    /** A row takes the place of so many images. */
    private static final int IMAGES_PER_ROW = 400;

    private static final List<String> NAMES =
            List.of("Volume", "Brightness", "View distance", "Sensitivity", "Shadows");

    private final Inputs inputs;
    private final String[] names;

    public Options(Inputs inputs) {
        this.inputs = inputs;
        names = new String[Math.max(1, inputs.size() / IMAGES_PER_ROW)];
        for (int row = 0; row < names.length; row++) {
            names[row] = NAMES.get(row % NAMES.size()) + " " + (row + 1);
        }
    }

    public int rows() {
        return names.length;
    }

    public String name(int row) {
        return names[row];
    }

    /** Returns a slider's value, from 0 to 1. */
    public float value(int row, int frame) {
        return inputs.amount(row + frame);
    }

    /** Returns the panel's width in whole pixels, as a window gives it. Odd and even take turns, so it always changes. */
    public float width(int frame) {
        return WIDTH + 2f * (int) (100 * inputs.amount(frame)) + (frame & 1);
    }

    public float height() {
        return (rows() + 1f) * ROW_HEIGHT;
    }
}
