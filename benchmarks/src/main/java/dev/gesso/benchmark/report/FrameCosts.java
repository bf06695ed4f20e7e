package dev.gesso.benchmark.report;

import com.sun.management.ThreadMXBean;
import dev.gesso.benchmark.Operation;
import dev.gesso.benchmark.Scenario;
import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.scene.FrameStatistics;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.stream.IntStream;

/** What an average frame costs Gesso, apart from time. It is counted outside JMH, whose harness makes garbage too. */
record FrameCosts(double garbageBytes, double uploadBytes, double copyRegions, double batches) {
    private static final int ROUNDS = 9;
    private static final int FRAMES = 100;

    /** Returns the round of frames that made the median amount of garbage. */
    static FrameCosts of(Scenario scenario, Inputs inputs) {
        try (GessoScene scene = scenario.inGesso(inputs)) {
            // The first frame builds the scene. An operation without a frame leaves the second's statistics.
            scene.frame();
            scene.frame();
            Operation operation = new Operation(scenario, inputs, scene);
            // In a round or two the JVM allocates as it compiles.
            return IntStream.range(0, ROUNDS)
                    .mapToObj(round -> count(operation, scene.ui().statistics()))
                    .sorted(Comparator.comparingDouble(FrameCosts::garbageBytes))
                    .toList()
                    .get(ROUNDS / 2);
        }
    }

    private static FrameCosts count(Operation operation, FrameStatistics statistics) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        double upload = 0;
        double copies = 0;
        double batches = 0;
        long allocatedBefore = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < FRAMES; frame++) {
            operation.run();
            upload += statistics.uploadedBytes();
            copies += statistics.copyRegions();
            batches += statistics.batches();
        }
        double garbage = (double) (threads.getCurrentThreadAllocatedBytes() - allocatedBefore);
        return new FrameCosts(garbage / FRAMES, upload / FRAMES, copies / FRAMES, batches / FRAMES);
    }
}
