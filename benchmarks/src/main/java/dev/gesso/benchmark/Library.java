package dev.gesso.benchmark;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A UI library that the scenarios are written in. */
public enum Library {
    GESSO,
    SCENE2D;

    private static final int WARM_UP_IMAGES = 800;
    private static final int WARM_UP_FRAMES = 50;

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
            case GESSO -> scenario.inGesso(inputs);
            case SCENE2D -> scenario.inScene2d(inputs);
        };
    }

    /**
     * Runs all the standard scenarios side by side, as a game runs a little of everything. Otherwise the JIT would see one
     * subclass at each of the library's virtual calls, and one way through each branch.
     */
    void warmUp(long seed) {
        Inputs inputs = new Inputs(WARM_UP_IMAGES, seed);
        List<Scene> scenes = new ArrayList<>();
        List<Operation> operations = new ArrayList<>();
        for (Scenario scenario : Scenario.standard()) {
            Scene scene = build(scenario, inputs);
            scene.frame();
            scenes.add(scene);
            operations.add(new Operation(scenario, inputs, scene));
        }
        for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
            operations.forEach(Operation::run);
        }
        scenes.forEach(Scene::close);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
