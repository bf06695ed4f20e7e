package dev.gesso.scene.internal.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.internal.raycast.FakeTree.Group;
import dev.gesso.scene.internal.raycast.FakeTree.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HitIndexTest {
    private final FakeTree tree = new FakeTree();
    private final Group layer = tree.layer;

    @Test
    void hitsComeFromFrontToBackWhetherFiledOrNew() {
        Square back = layer.addSquare(0, 0, 10);
        Square front = layer.addGroup().addSquare(0, 0, 10);
        layer.addSquare(20, 0, 10);
        assertThat(hitsAt(5, 5)).containsExactly(front.element, back.element);

        Square middle = layer.addSquare(0, 0, 10);
        middle.setParent(layer, 1);
        assertThat(hitsAt(5, 5)).containsExactly(front.element, middle.element, back.element);
        assertThat(tree.search(layer, 5, 5, false)).containsExactly(front.element);
        assertThat(tree.walks).isEqualTo(1);
    }

    @Test
    void onlyWhatIsAtThePointIsPutToTheTree() {
        List<Square> squares = fill(layer);
        assertThat(hitsAt(35, 25)).containsExactly(squares.get(43).element);
        assertThat(tree.hitTests).isEqualTo(1);
    }

    @Test
    void aMoveIsReadFromTheTablesAndAResizeIsReported() {
        Square square = fill(layer).get(0);
        assertThat(hitsAt(-15, -15)).isEmpty();
        square.moveTo(-30, -30);
        assertThat(hitsAt(-15, -15)).isEmpty();
        square.resize(20);
        assertThat(hitsAt(-15, -15)).containsExactly(square.element);
        assertThat(hitsAt(5, 5)).isEmpty();
    }

    @Test
    void whatKeepsMovingIsScannedAndIsFiledOnceItRests() {
        List<Square> squares = fill(layer);
        for (int frame = 0; frame < 100; frame++) {
            squares.forEach(square -> square.moveTo(square.x + 1, square.y));
            hitsAt(-5, -5);
        }
        assertThat(tree.walks).isEqualTo(1);
        for (int frame = 0; frame < 100; frame++) {
            hitsAt(-5, -5);
        }
        assertThat(tree.walks).isEqualTo(2);
        assertThat(workAt(-5, -5)).isZero();
    }

    @Test
    void scrollingAClipsContentRebuildsNothing() {
        Group viewport = layer.addGroup();
        viewport.setClip(50);
        Group content = viewport.addGroup();
        List<Square> squares = fill(content);
        for (int row = 0; row < 20; row++) {
            content.moveTo(0, -10 * row);
            assertThat(hitsAt(5, 5)).containsExactly(squares.get(20 * row).element);
            assertThat(workAt(5, 5)).as("a bucket of the grid, not all 400").isLessThan(100);
        }
        assertThat(tree.walks).as("one for each zone").isEqualTo(3);
    }

    @Test
    void whatIgnoresAClipIsFoundOutsideIt() {
        Group clipped = layer.addGroup();
        clipped.setClip(50);
        Square outside = clipped.addSquare(100, 100, 10);
        assertThat(hitsAt(105, 105)).isEmpty();
        assertThat(tree.hitTests).isZero();
        clipped.addSquare(0, 0, 10);
        outside.setIgnoresClips(true);
        assertThat(hitsAt(105, 105)).containsExactly(outside.element);
    }

    @Test
    void aLayerWithinAnotherIsSearchedApart() {
        Square behind = layer.addSquare(0, 0, 10);
        Group popup = layer.addGroup();
        Square inPopup = popup.addSquare(0, 0, 10);
        assertThat(hitsAt(5, 5)).containsExactly(inPopup.element, behind.element);
        popup.setLayer(true);
        assertThat(hitsAt(5, 5)).containsExactly(behind.element);
        assertThat(tree.search(popup, 5, 5, true)).containsExactly(inPopup.element);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void searchesEqualNaiveOnesUnderRandomEdits(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Group> groups = new ArrayList<>(List.of(layer));
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            groups.add(groups.get(random.nextInt(groups.size())).addGroup());
            for (int count = random.nextInt(60); count > 0; count--) {
                squares.add(groups.get(i + 1).addSquare(random.nextInt(200), random.nextInt(200), random.nextInt(40)));
            }
        }
        int hitCount = 0;
        for (int step = 0; step < 1200; step++) {
            // Quiet spells let zones rebuild and merge.
            for (int edits = step / 200 % 2 == 0 ? random.nextInt(4) : 0; edits > 0; edits--) {
                edit(random, groups, squares);
            }
            for (Group top : groups.stream().filter(Group::isLayer).toList()) {
                float x = random.nextInt(220) + 0.5f;
                float y = random.nextInt(220) + 0.5f;
                List<Integer> expected = tree.searchNaively(top, x, y);
                assertThat(tree.search(top, x, y, true)).isEqualTo(expected);
                assertThat(tree.search(top, x, y, false)).isEqualTo(expected.subList(0, Math.min(1, expected.size())));
                hitCount += expected.size();
            }
        }
        assertThat(hitCount).isGreaterThan(500);
    }

    private static void edit(SplittableRandom random, List<Group> groups, List<Square> squares) {
        Square square = squares.get(random.nextInt(squares.size()));
        int number = random.nextInt(1, groups.size());
        Group group = groups.get(number);
        switch (random.nextInt(14)) {
            case 0 -> square.moveTo(random.nextInt(200), random.nextInt(200));
            case 1 -> square.resize(random.nextInt(60));
            case 2 -> square.setTarget(random.nextBoolean());
            case 3 -> square.setIgnoresClips(random.nextInt(4) == 0);
            case 4 -> square.setParent(group, random.nextInt(40));
            // A group's ancestors all come before it in the list, so this makes no cycle.
            case 5 -> group.setParent(groups.get(random.nextInt(number)), random.nextInt(40));
            case 6 -> group.setClip(random.nextBoolean() ? 0 : random.nextInt(200));
            case 7 -> group.lift(random.nextInt(4) == 0 ? 1 : 0);
            case 8 -> group.setLayer(random.nextInt(6) == 0);
            case 9 -> squares.forEach(each -> each.moveTo(each.y, each.x));
            case 10 -> {
                group.background.setTarget(random.nextBoolean());
                group.background.resize(random.nextInt(200));
            }
            default -> group.moveTo(random.nextInt(-30, 30), random.nextInt(-30, 30));
        }
    }

    /** Adds 20 rows of 20 squares, one in every 10 units. */
    private static List<Square> fill(Group group) {
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            squares.add(group.addSquare(10 * (i % 20), 10 * (i / 20), 9));
        }
        return squares;
    }

    private List<Integer> hitsAt(float x, float y) {
        return tree.search(layer, x, y, true);
    }

    private long workAt(float x, float y) {
        long before = tree.index.work();
        hitsAt(x, y);
        return tree.index.work() - before;
    }
}
