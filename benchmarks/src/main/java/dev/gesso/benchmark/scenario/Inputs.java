package dev.gesso.benchmark.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The seeded values that both libraries are given, in tables small enough to stay in the first-level cache.
 *
 * <p>Image {@code i} takes its values for frame {@code f} from key {@code i + f}, and frame 0 is the scene as built.
 * Neighbouring keys differ in every value, and no size or colour repeats within {@link #PERIOD} keys or equals the one
 * that an image starts with, so no library can skip a change as redundant.
 */
public final class Inputs {
    public static final long DEFAULT_SEED = 7;

    private static final int PERIOD_BITS = 10;

    /** The number of keys after which sizes, colours and alphas repeat. */
    public static final int PERIOD = 1 << PERIOD_BITS;

    private static final int MASK = PERIOD - 1;
    private static final float MIN_SIZE = BaseScene.IMAGE_SIZE * 0.75f;
    private static final float MAX_SIZE = BaseScene.IMAGE_SIZE * 1.25f;
    private static final float DRIFT = 1f / 64;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final float[] xs;
    private final float[] ys;
    private final float[] widths;
    private final float[] heights;
    private final float[] alphas = new float[PERIOD];
    private final float[] amounts;
    private final int[] colors;
    private final Deal picks;
    private final int size;
    private final long seed;

    /** @param size the number of images in the scene */
    public Inputs(int size, long seed) {
        if (size < 1) {
            throw new IllegalArgumentException("A scene needs at least 1 image, not " + size);
        }
        this.size = size;
        this.seed = seed;
        Random random = new Random(seed);
        xs = spread(0, BaseScene.SCREEN_WIDTH - MAX_SIZE, random);
        ys = spread(0, BaseScene.SCREEN_HEIGHT - MAX_SIZE, random);
        widths = spread(MIN_SIZE, MAX_SIZE, random);
        heights = spread(MIN_SIZE, MAX_SIZE, random);
        colors = random.ints(0, 0xFFFFFF)
                .distinct()
                .limit(PERIOD)
                .map(rgb -> rgb << 8 | 0xFF)
                .toArray();
        for (int key = 0; key < PERIOD; key++) {
            // Faint and strong take turns, so that neighbours still differ once they are rounded to a byte.
            alphas[key] = (key % 2 == 0 ? 0.1f : 0.55f) + 0.4f * random.nextFloat();
        }
        picks = new Deal(shuffled(size, random), Math.max(1, size / 100));
        amounts = spread(0.02f, 0.98f, random);
    }

    /** Returns the number of images in the scene. */
    public int size() {
        return size;
    }

    /** Returns the inputs for a scene of a tenth of the size. */
    public Inputs tenth() {
        return new Inputs(Math.max(1, size / 10), seed);
    }

    long seed() {
        return seed;
    }

    /** Starts the labels' words from their beginning. */
    public Words words() {
        return new Words(seed);
    }

    /** Returns the left edge, in pixels. */
    public float x(int key) {
        return xs[key & MASK];
    }

    /** Returns the bottom edge. Each lap of the table pairs it with another x, so that images do not pile up. */
    public float y(int key) {
        return ys[(key + (key >> PERIOD_BITS)) & MASK];
    }

    /** Returns an offset for the whole scene, small enough to leave nearly all of it on the screen. */
    public float driftX(int key) {
        return x(key) * DRIFT;
    }

    public float driftY(int key) {
        return y(key) * DRIFT;
    }

    public float width(int key) {
        return widths[key & MASK];
    }

    public float height(int key) {
        return heights[key & MASK];
    }

    /** Returns an opaque {@code 0xRRGGBBAA} colour. */
    public int color(int key) {
        return colors[key & MASK];
    }

    /** Returns an alpha that is neither invisible nor opaque. */
    public float alpha(int key) {
        return alphas[key & MASK];
    }

    /** Returns a share that is neither empty nor full. */
    public float amount(int key) {
        return amounts[key & MASK];
    }

    public float radians(int key) {
        return amount(key) * (float) (2 * Math.PI);
    }

    /** Returns a scale from 0.75 to 1.25. */
    public float scale(int key) {
        return width(key) / BaseScene.IMAGE_SIZE;
    }

    /** Returns a length from 20 to 27, which takes two tiles. */
    public float tiledSide(int key) {
        return 20 + 7 * amount(key);
    }

    /** Returns an index among so many siblings. */
    public int place(int key, int siblings) {
        return (int) (amount(key) * siblings);
    }

    /** Returns a label's number, of up to six digits, which grows in each frame. */
    public int score(int label, int frame) {
        return Integer.remainderUnsigned((color(label) >>> 8) + 37 * frame + label, 1_000_000);
    }

    /** Returns how many of a label's characters show. It is one more in each frame, and then starts again. */
    public int revealed(int label, int frame, int length) {
        return 1 + Integer.remainderUnsigned((color(label) >>> 8) + frame, length);
    }

    /** Returns the indices of 1% of the images, scattered through the scene. None was in the last frame's. */
    public int[] onePercent(int frame) {
        return picks.hand(frame);
    }

    /** Returns a point's x, anywhere on the screen. Points come from no table, which would keep what they hit in the cache. */
    public float pointX(int number) {
        return noise(2L * number) * BaseScene.SCREEN_WIDTH;
    }

    public float pointY(int number) {
        return noise(2L * number + 1) * BaseScene.SCREEN_HEIGHT;
    }

    /** Deals the numbers below {@code count}, the same way each time. */
    Deal deal(int count, int handSize) {
        return new Deal(shuffled(count, new Random(seed + 1)), handSize);
    }

    /** Returns a fraction from 0 up to 1 that is unrelated to its neighbours'. */
    private float noise(long number) {
        long bits = (seed + number) * GOLDEN_RATIO;
        bits = (bits ^ (bits >>> 32)) * GOLDEN_RATIO;
        return (bits >>> 40) * 0x1p-24f;
    }

    /** Returns evenly spaced values from a range, in random order. The range's middle is not among them. */
    private static float[] spread(float min, float max, Random random) {
        List<Integer> order = shuffled(PERIOD, random);
        float[] values = new float[PERIOD];
        for (int key = 0; key < PERIOD; key++) {
            values[key] = min + (max - min) * (order.get(key) + 0.5f) / PERIOD;
        }
        return values;
    }

    private static List<Integer> shuffled(int count, Random random) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(order, random);
        return order;
    }
}
