package dev.gesso.benchmark.scenario;

/** A clipped log of wrapped messages in the screen's lower-left corner, which shows its end. */
public final class Chat {
    public static final int WIDTH = 400;
    public static final int HEIGHT = 300;

    private static final int MESSAGE_WORDS = 10;

    /** A message takes the place of so many images. */
    private static final int IMAGES_PER_MESSAGE = 50;

    private Chat() {}

    /** Returns how many messages the log keeps. */
    public static int length(Inputs inputs) {
        return Math.max(1, inputs.size() / IMAGES_PER_MESSAGE);
    }

    public static Strings messages(Inputs inputs) {
        return new Prose(inputs.seed(), Prose.ENGLISH, MESSAGE_WORDS);
    }
}
