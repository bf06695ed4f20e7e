package dev.gesso.benchmark.render;

import dev.gesso.scene.Ui;
import java.util.List;

/** A UI's frame through the renderer, in steps that can be timed apart. */
record SteppedFrame(BareHost host, Ui ui, Runnable update) {
    /** The steps, in order. */
    enum Step {
        UPDATE,
        PREPARE,
        BEGIN_PASS,
        DRAW,
        FINISH
    }

    private static final List<Step> STEPS = List.of(Step.values());

    void runAll() {
        run(Step.UPDATE, Step.FINISH);
    }

    void runBefore(Step step) {
        run(0, STEPS.indexOf(step));
    }

    void runAfter(Step step) {
        run(STEPS.indexOf(step) + 1, STEPS.size());
    }

    /** Runs the steps from one to another, inclusive. */
    void run(Step first, Step last) {
        run(STEPS.indexOf(first), STEPS.indexOf(last) + 1);
    }

    private void run(int from, int to) {
        for (int step = from; step < to; step++) {
            switch (STEPS.get(step)) {
                case UPDATE -> {
                    update.run();
                    host.beginFrame();
                }
                case PREPARE -> host.renderer.prepare(host.commands, ui);
                case BEGIN_PASS -> host.beginPass();
                case DRAW ->
                    host.renderer.draw(host.commands, ui, host.target, host.image.width(), host.image.height());
                case FINISH -> host.finishFrame();
            }
        }
    }
}
