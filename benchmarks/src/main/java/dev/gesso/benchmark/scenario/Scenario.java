package dev.gesso.benchmark.scenario;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** What happens in each frame. The targets say how many times faster than scene2d Gesso aims to be. */
public enum Scenario {
    /** Nothing changes. */
    IDLE(200, ImageKind.SIMPLE),
    /** A different 1% get a new size and colour. */
    SPARSE(30, ImageKind.SIMPLE),
    /** All get a new size and colour. */
    REBUILD(2, ImageKind.SIMPLE),
    /** The same, with a user's own graphic. */
    REBUILD_CUSTOM(2, ImageKind.CUSTOM),
    /** The same, with nine-slice images. */
    REBUILD_SLICED(2.5, ImageKind.SLICED),
    /** The same, with an outline on each image. */
    REBUILD_OUTLINE(2, ImageKind.OUTLINED),
    /** All get a new position. */
    MOVE(2.5, ImageKind.SIMPLE),
    /** All get a new alpha. */
    FADE(4, ImageKind.SIMPLE),
    /** Their common parent moves and fades. */
    GROUP(100, ImageKind.SIMPLE),
    /** 1% are destroyed and 1% created. */
    CHURN(5, ImageKind.SIMPLE),
    /** Labels, a fifth as many as there would be images, all get a string that has never been seen. */
    TEXT(3.5, ImageKind.SIMPLE),
    /** One of the {@link Cells} prefers a new width, which shifts the rest of its row. */
    LAYOUT(10, ImageKind.SIMPLE),
    /** A list of real {@link Rows} scrolls a little. */
    SCROLL(20, ImageKind.SIMPLE),
    /** The same list, with recycled rows. */
    SCROLL_VIRTUAL(2, ImageKind.SIMPLE),
    /** One hit test, and no frame. */
    HIT(100, ImageKind.SIMPLE),
    /** All get a new position; then one hit test. */
    HIT_MOVING(2, ImageKind.SIMPLE),
    /** A tenth of what is in the {@link Panels} moves, fades, or gets a new size or text; then one hit test. */
    MIXED(5, ImageKind.SIMPLE),
    /** Labels all get new {@link Readouts}. */
    TEXT_HUD(2.5, ImageKind.SIMPLE),
    /** Wrapped labels, a hundredth as many as there would be images, all get a new paragraph of {@link Prose}. */
    TEXT_PROSE(2.5, ImageKind.SIMPLE),
    /** The labels of {@code text-hud} keep their strings and get a new colour. */
    TEXT_COLOUR(4, ImageKind.SIMPLE);

    /** The scene size that the targets are set for. */
    public static final int TARGET_SIZE = 10_000;

    private final double target;
    private final ImageKind imageKind;

    Scenario(double target, ImageKind imageKind) {
        this.target = target;
        this.imageKind = imageKind;
    }

    /** Returns the scenario whose {@link #toString()} is this name. */
    public static Scenario named(String name) {
        return named(name, List.of(values()));
    }

    /** Returns the one of some scenarios that has this name. */
    public static Scenario named(String name, List<Scenario> choices) {
        for (Scenario scenario : choices) {
            if (scenario.toString().equals(name)) {
                return scenario;
            }
        }
        String names = choices.stream().map(Scenario::toString).collect(joining(", "));
        throw new IllegalArgumentException("there is no scenario '" + name + "'; choose from " + names);
    }

    /** Returns the least that scene2d's frame time divided by Gesso's should be. */
    public double target() {
        return target;
    }

    /** Returns whether an operation has a frame. */
    public boolean draws() {
        return this != HIT;
    }

    /** Returns whether an operation ends with a hit test. */
    public boolean hitTests() {
        return this == HIT || this == HIT_MOVING || this == MIXED;
    }

    /** Returns what the base scene's images are, where a scenario has it. */
    public ImageKind imageKind() {
        return imageKind;
    }

    /** Returns the name on the command line, such as {@code rebuild-sliced}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
