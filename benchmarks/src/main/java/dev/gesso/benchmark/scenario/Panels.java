package dev.gesso.benchmark.scenario;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;

/**
 * The {@code mixed} scene: clipped panels at random places, each with 100 graphics at random places in it. All of those start
 * inside their panel, so none can be culled, and those near its right and top edges are cut off.
 */
public final class Panels {
    private static final float SCALE = 0.25f;

    public static final float WIDTH = BaseScene.SCREEN_WIDTH * SCALE;
    public static final float HEIGHT = BaseScene.SCREEN_HEIGHT * SCALE;

    /** What a graphic is: an image of some kind, or else a label. No two neighbours are alike. */
    private static final String KINDS = "S9LS9CS9SL";

    /** One library's side of a frame's changes. {@code key} picks the new values. */
    public interface Editor {
        void move(int index, int key);

        void fade(int index, int key);

        void resize(int index, int key);

        void retype(int index);
    }

    private final Inputs inputs;
    private final Deal tenths;

    public Panels(Inputs inputs) {
        this.inputs = inputs;
        tenths = inputs.deal(inputs.size(), Math.max(1, inputs.size() / 10));
    }

    public static boolean isLabel(int index) {
        return KINDS.charAt(index % KINDS.length()) == 'L';
    }

    public static ImageKind imageKind(int index) {
        return switch (KINDS.charAt(index % KINDS.length())) {
            case '9' -> ImageKind.SLICED;
            case 'C' -> ImageKind.CUSTOM;
            default -> ImageKind.SIMPLE;
        };
    }

    /** Returns the left edge of the panel that holds a graphic. */
    public float panelX(int index) {
        return inputs.x(index / GROUP_SIZE) * (1 - SCALE);
    }

    public float panelY(int index) {
        return inputs.y(index / GROUP_SIZE) * (1 - SCALE);
    }

    /** Returns a graphic's left edge in its panel. */
    public float x(int key) {
        return inputs.x(key) * SCALE;
    }

    public float y(int key) {
        return inputs.y(key) * SCALE;
    }

    /** Changes a tenth of the graphics, scattered through the scene. Each goes through the three changes in turn. */
    public void change(int frame, Editor editor) {
        int[] picks = tenths.hand(frame);
        int lap = tenths.lap(frame);
        for (int pick = 0; pick < picks.length; pick++) {
            int index = picks[pick];
            int turn = (pick + lap) % 3;
            if (turn == 0) {
                editor.move(index, index + lap);
            } else if (turn == 1) {
                editor.fade(index, index + lap);
            } else if (isLabel(index)) {
                editor.retype(index);
            } else {
                editor.resize(index, index + lap);
            }
        }
    }
}
