package dev.gesso.inspector;

import dev.gesso.scene.FrameStatistics;
import java.util.Arrays;

/** The application's figures for the latest frames. One that had some of the inspector's work in it is NaN, and is left out. */
final class FrameHistory {
    static final int FRAMES = 148;

    private static final float MILLISECONDS_PER_NANO = 1e-6f;

    /** One figure for each frame. Times are in milliseconds. */
    final class Series {
        private final float[] values = new float[FRAMES];

        Series() {
            Arrays.fill(values, Float.NaN);
        }

        /** Returns the figure of so many frames ago. */
        float get(int age) {
            return values[Math.floorMod(latest - age, FRAMES)];
        }

        /** Returns NaN if there are no figures. */
        float mean() {
            double sum = 0;
            int count = 0;
            for (float value : values) {
                if (!Float.isNaN(value)) {
                    sum += value;
                    count++;
                }
            }
            return (float) (sum / count);
        }

        /** Returns NaN if there are no figures. */
        float peak() {
            float peak = Float.NaN;
            for (float value : values) {
                peak = value > peak || Float.isNaN(peak) ? value : peak;
            }
            return peak;
        }

        private void set(float value) {
            values[latest] = value;
        }
    }

    /** The time step that the host gave. */
    final Series frame = new Series();

    /** The sum of the five phases. */
    final Series update = new Series();

    final Series tweens = new Series();
    final Series layout = new Series();
    final Series culling = new Series();
    final Series rebuild = new Series();
    final Series order = new Series();
    final Series capture = new Series();
    final Series meshes = new Series();
    final Series materials = new Series();
    final Series uploadedKibibytes = new Series();

    private int latest;
    private int meshCount;
    private int materialCount;
    private boolean disturbed;
    private boolean recorded;

    void countRebuild(boolean mesh, boolean material) {
        meshCount += mesh ? 1 : 0;
        materialCount += material ? 1 : 0;
    }

    /** Says that the running update's times are not the application's alone. */
    void disturb() {
        disturbed = true;
    }

    /** An update in which no time passes is no frame, and its rebuilds count for the next. */
    void recordUpdate(FrameStatistics statistics, float seconds) {
        recorded = seconds > 0;
        if (recorded) {
            latest = (latest + 1) % FRAMES;
            float scale = disturbed ? Float.NaN : MILLISECONDS_PER_NANO;
            frame.set(1000 * seconds);
            tweens.set(scale * statistics.tweenNanos());
            layout.set(scale * statistics.layoutNanos());
            culling.set(scale * statistics.cullingNanos());
            rebuild.set(scale * statistics.graphicsNanos());
            order.set(scale * statistics.orderNanos());
            update.set(tweens.get(0) + layout.get(0) + culling.get(0) + rebuild.get(0) + order.get(0));
            meshes.set(meshCount);
            materials.set(materialCount);
            capture.set(Float.NaN);
            uploadedKibibytes.set(Float.NaN);
            meshCount = 0;
            materialCount = 0;
        }
        disturbed = false;
    }

    void recordCapture(FrameStatistics statistics) {
        if (recorded) {
            recorded = false;
            capture.set(MILLISECONDS_PER_NANO * statistics.captureNanos());
            uploadedKibibytes.set(statistics.uploadedBytes() / 1024f);
        }
    }
}
