package dev.gesso.scene.internal.cull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.internal.DrawData;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

/** A screen of 1,000 by 1,000 has a clip of 100 by 100, in which a list of rows 10 high can scroll. */
class CullingTest implements Culling.Graphics {
    private static final int ROWS = 1000;

    private final DrawData data = new DrawData(new MeshBuffer());
    private final Culling culling = new Culling(data.elements, data.spaces, data.clips, this);
    private final int screen = data.spaces.allocate();
    private final int clip = data.spaces.allocate();
    private final int list = data.spaces.allocate();
    private final int[] spaceOf = new int[ROWS];
    private final float[] bottomOf = new float[ROWS];
    private final boolean[] culled = new boolean[ROWS];
    private int boxesFound;
    private int outcomes;

    CullingTest() {
        data.spaces.setTransform(screen, new Matrix4x3f(), Spaces.NONE);
        place(clip, screen, 0);
        place(list, clip, 0);
        data.clips.setRect(clip, box(0, 100), 0, 0, 0);
        for (int row = 0; row < ROWS; row++) {
            data.elements.bases.set(data.elements.allocate(), 1, 0, 0, 1, 1);
            move(row, list, 10 * row);
            culling.add(row);
        }
        culling.update();
        boxesFound = 0;
        outcomes = 0;
    }

    @Test
    void scrollingTouchesOnlyTheRowsThatComeAndGo() {
        assertThat(shown()).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);

        place(list, clip, -25);
        culling.update();

        assertThat(shown()).containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        assertThat(outcomes).isEqualTo(5);
        assertThat(boxesFound).isZero();
        assertThat(culling.hasWork()).isFalse();
    }

    @Test
    void aMoveAsksTheGraphicNothing() {
        move(500, list, 5);
        culling.update();

        assertThat(culled[500]).isFalse();
        assertThat(boxesFound).isZero();
    }

    @Test
    void theScreenCutsAClipDown() {
        place(clip, screen, 975);
        culling.update();

        assertThat(shown()).containsExactly(0, 1, 2);
    }

    @Test
    void aGraphicThatIsRemovedIsNoLongerCulled() {
        culling.remove(500);
        place(list, clip, -1);
        culling.update();

        assertThat(culled[500]).isFalse();
    }

    @Test
    void theBoxOfAClipsChildThatStaysInViewWaitsUntilTheClipChanges() {
        move(0, clip, 0);
        culling.update();
        move(0, clip, 80);
        culling.graphicChanged(0);
        culling.update();
        assertThat(boxesFound).isZero();

        data.clips.setRect(clip, box(0, 50), 0, 0, 0);
        culling.spaceChanged(clip);
        culling.update();
        assertThat(boxesFound).isOne();
        assertThat(culled[0]).isTrue();
    }

    @Test
    void equalsATestOfEachRowAfterRandomEdits() {
        Random random = new Random(1);
        int scroll = 0;
        for (int round = 0; round < 300; round++) {
            for (int edits = random.nextInt(5); edits > 0; edits--) {
                move(random.nextInt(20), random.nextBoolean() ? list : clip, random.nextInt(200) - 50);
            }
            if (random.nextBoolean()) {
                scroll = random.nextInt(200);
                place(list, clip, -scroll);
            }
            culling.update();

            int offset = scroll;
            assertThat(shown())
                    .isEqualTo(IntStream.range(0, ROWS)
                            .filter(row -> Math.abs(bottomOf[row] - (spaceOf[row] == list ? offset : 0) - 45) < 55)
                            .toArray());
        }
    }

    @Override
    public boolean findBox(int element, Bounds box) {
        boxesFound++;
        findRect(element, box);
        return true;
    }

    @Override
    public void findRect(int element, Bounds rect) {
        rect.set(box(0, 10));
    }

    @Override
    public boolean pin(int element) {
        return false;
    }

    @Override
    public void unpin(int element) {
        throw new AssertionError("Row " + element + " was never pinned");
    }

    @Override
    public void cutToScreen(int space, Bounds window) {
        window.intersect(0, 0, 1000, 1000);
    }

    @Override
    public void setCulled(int element, boolean isCulled) {
        outcomes++;
        culled[element] = isCulled;
    }

    private void move(int row, int space, float bottom) {
        spaceOf[row] = space;
        bottomOf[row] = bottom;
        data.elements.setSpace(row, space, false);
        data.elements.positions.set(row, 0, bottom);
        culling.graphicMoved(row);
    }

    private void place(int space, int parent, float y) {
        data.spaces.setTransform(space, new Matrix4x3f().translation(0, y, 0), parent);
        culling.spaceChanged(space);
    }

    private int[] shown() {
        return IntStream.range(0, ROWS).filter(row -> !culled[row]).toArray();
    }

    private static Bounds box(float bottom, float top) {
        Bounds box = new Bounds();
        box.set(0, bottom, 100, top);
        return box;
    }
}
