package dev.gesso.benchmark.scenario;

/** The measures of the scene that the scenarios start from: images from one atlas, in groups, all over the screen. */
public final class BaseScene {
    public static final int SCREEN_WIDTH = 1920;
    public static final int SCREEN_HEIGHT = 1080;
    public static final int GROUP_SIZE = 100;
    public static final int IMAGE_SIZE = 16;
    public static final int SLICE_BORDER = 4;
    public static final int GLOW_RADIUS = 4;
    public static final float FRAME_SECONDS = 1f / 60;
    public static final float TWEEN_SECONDS = 2;

    /** How many frames a damage number lives for. */
    public static final int POPUP_FRAMES = 30;

    /** The atlas is one row of sprites. Image {@code i} shows sprite {@code i % SPRITES}. */
    public static final int SPRITES = 16;

    public static final int ATLAS_WIDTH = SPRITES * IMAGE_SIZE;

    /** A label takes the place of so many images. */
    private static final int IMAGES_PER_LABEL = 5;

    // Wide enough for any label to be one line.
    public static final int LABEL_WIDTH = 200;
    public static final int LABEL_HEIGHT = 20;

    private BaseScene() {}

    /** Returns how many labels a scene of nothing else has. */
    public static int labels(int size) {
        return Math.max(1, size / IMAGES_PER_LABEL);
    }
}
