package dev.gesso.benchmark;

import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Scenario;
import dev.gesso.benchmark.scenario.Scene;
import dev.gesso.benchmark.scene2d.StageScene;
import java.util.Locale;

/** A UI library that the scenarios are written in. */
public enum Library {
    GESSO,
    SCENE2D;

    private static final int WARM_UP_IMAGES = 1200;
    private static final int WARM_UP_FRAMES = 600;

    /** Returns the library whose {@link #toString()} is this name. */
    public static Library named(String name) {
        for (Library library : values()) {
            if (library.toString().equals(name)) {
                return library;
            }
        }
        throw new IllegalArgumentException("there is no library '" + name + "'; choose gesso or scene2d");
    }

    public Scene build(Scenario scenario, Inputs inputs) {
        return switch (this) {
            case GESSO -> GessoScene.of(scenario, inputs);
            case SCENE2D -> StageScene.of(scenario, inputs);
        };
    }

    /**
     * Runs several classes of graphic hot through every kind of change, as any real program does. Otherwise the JIT
     * would see one subclass at each of the library's virtual calls, and inline it.
     */
    void warmUp(long seed) {
        Inputs inputs = new Inputs(WARM_UP_IMAGES, seed);
        try (Scene scene = this == GESSO ? GessoScene.medley(inputs) : StageScene.medley(inputs)) {
            for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
                scene.frame();
                scene.hitTest(inputs.pointX(frame), inputs.pointY(frame));
            }
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
