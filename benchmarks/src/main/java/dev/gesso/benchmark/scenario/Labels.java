package dev.gesso.benchmark.scenario;

/** The scenes of labels alone, placed as the base scene's images are: how many there are, their size, and what they say. */
public record Labels(int count, float width, float height, boolean wrapped, Strings strings) {
    private static final int WIDTH = 300;
    private static final int PARAGRAPH_HEIGHT = 140;

    /** A paragraph takes the place of so many images. */
    private static final int IMAGES_PER_PARAGRAPH = 100;

    /** Returns labels of one of the {@link Words} each. */
    public static Labels words(Inputs inputs) {
        return lines(inputs, BaseScene.LABEL_WIDTH, inputs.words());
    }

    public static Labels hud(Inputs inputs) {
        return lines(inputs, WIDTH, new Readouts(Readouts.HUD, inputs.seed()));
    }

    public static Labels prose(Inputs inputs) {
        return paragraphs(inputs, Prose.ENGLISH);
    }

    private static Labels lines(Inputs inputs, float width, Strings strings) {
        return new Labels(BaseScene.labels(inputs.size()), width, BaseScene.LABEL_HEIGHT, false, strings);
    }

    private static Labels paragraphs(Inputs inputs, String passage) {
        int count = Math.max(1, inputs.size() / IMAGES_PER_PARAGRAPH);
        return new Labels(
                count, WIDTH, PARAGRAPH_HEIGHT, true, new Prose(passage, Prose.PARAGRAPH_WORDS, inputs.seed()));
    }
}
