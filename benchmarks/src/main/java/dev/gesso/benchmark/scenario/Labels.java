package dev.gesso.benchmark.scenario;

import java.util.List;

/** The scenes of labels alone, placed as the base scene's images are: their number, their size, and what they say. */
public enum Labels {
    /** One of the {@link Words} each. */
    WORDS,
    /** {@link Readouts} in English. */
    HUD,
    /** The same in Russian. */
    CYRILLIC,
    /** The same in French, German and Spanish. */
    ACCENTED,
    /** The same in English, with a span in another colour. */
    STYLED,
    /** The same in a serif font. scene2d draws every bitmap font alike, so it keeps its own. */
    SERIF,
    /** Outlined, centred numbers. A bitmap font has its outline baked in, so scene2d pays nothing for it. */
    DAMAGE,
    /** A line of {@link Prose} that is too long, and ends in an ellipsis. */
    ELLIPSIS,
    /** A wrapped paragraph of English. */
    PROSE,
    /** A wrapped paragraph of Russian. */
    CYRILLIC_PROSE;

    private static final int WIDE = 300;
    private static final int PARAGRAPH_HEIGHT = 140;
    private static final int PARAGRAPH_WORDS = 36;
    private static final int LINE_WORDS = 7;

    /** A paragraph takes the place of so many images. */
    private static final int IMAGES_PER_PARAGRAPH = 100;

    public int count(Inputs inputs) {
        return isParagraph() ? Math.max(1, inputs.size() / IMAGES_PER_PARAGRAPH) : BaseScene.labels(inputs.size());
    }

    public float width() {
        return this == WORDS || this == ELLIPSIS ? BaseScene.LABEL_WIDTH : WIDE;
    }

    public float height() {
        return isParagraph() ? PARAGRAPH_HEIGHT : BaseScene.LABEL_HEIGHT;
    }

    public boolean isParagraph() {
        return this == PROSE || this == CYRILLIC_PROSE;
    }

    /** Returns what the labels say. {@code span} is a library's markup for a coloured span round {@code %s}. */
    public Strings strings(Inputs inputs, String span) {
        long seed = inputs.seed();
        return switch (this) {
            case WORDS -> inputs.words();
            case HUD, SERIF ->
                new Readouts(seed, List.of("HP ^__/^___", "^__,___ gold", "^_:~_.__", "-^_____ (crit)", "x^___ +^_%"));
            case CYRILLIC -> new Readouts(seed, List.of("Жизнь ^__/^___", "^__ ___ монет", "Урон: ^_____"));
            case ACCENTED -> new Readouts(seed, List.of("Santé ^__/^___", "^__.___ Münzen", "Daño: ^_____"));
            case STYLED ->
                new Readouts(
                        seed,
                        List.of(
                                "HP " + span.formatted("^__") + "/^___",
                                span.formatted("^__,___") + " gold",
                                "-^_____ " + span.formatted("(crit)")));
            case DAMAGE -> new Readouts(seed, List.of("-^_____", "+^_____", "^_____!"));
            case ELLIPSIS -> new Prose(seed, Prose.ENGLISH, LINE_WORDS);
            case PROSE -> new Prose(seed, Prose.ENGLISH, PARAGRAPH_WORDS);
            case CYRILLIC_PROSE -> new Prose(seed, Prose.RUSSIAN, PARAGRAPH_WORDS);
        };
    }
}
