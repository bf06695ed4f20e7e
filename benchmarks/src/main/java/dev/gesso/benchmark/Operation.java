package dev.gesso.benchmark;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Scene;
import org.jspecify.annotations.Nullable;

/** What is timed: a frame, a hit test at a point that is new each time, or one and then the other. */
public final class Operation {
    private final Scene scene;
    private final Inputs inputs;
    private final boolean draws;
    private final boolean hitTests;
    private int points;

    /** @param scene has drawn its first frame */
    public Operation(Scenario scenario, Inputs inputs, Scene scene) {
        this.scene = scene;
        this.inputs = inputs;
        draws = scenario.draws();
        hitTests = scenario.hitTests();
    }

    /** Returns the node or actor that was hit, if any. */
    public @Nullable Object run() {
        if (draws) {
            scene.frame();
        }
        if (!hitTests) {
            return null;
        }
        points++;
        return scene.hitTest(inputs.pointX(points), inputs.pointY(points));
    }
}
