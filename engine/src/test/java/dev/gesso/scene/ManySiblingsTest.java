package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManySiblingsTest {
    private static final int COUNT = 5000;
    private static final long LINEAR = 10L * COUNT;

    private final Stage stage = new Stage();
    private final Node list = stage.screen.createChild("list");
    private final List<Node> items = new ArrayList<>();

    @Test
    void sortingWalksTheListOnlyAFewTimes() {
        add(COUNT, true);
        Collections.shuffle(items, new Random(1));
        for (int i = 0; i < COUNT; i++) {
            items.get(i).setSiblingIndex(i);
        }
        assertThat(list.children.searchSteps).isLessThan(LINEAR);
        assertLinkedAsListed();
    }

    @Test
    void showingItemsAmongHiddenOnesWalksTheListOnlyAFewTimes() {
        add(COUNT, false);
        for (int i = COUNT - 1; i > COUNT - 200; i--) {
            items.get(i).setActive(true);
            stage.frame();
        }
        assertThat(list.children.searchSteps).isLessThan(LINEAR);
        stage.checkedFrame();
    }

    @Test
    void movingToEitherEndAndLoopingTakeAStepEach() {
        add(COUNT, true);
        items.get(2000).setAsLastSibling();
        items.get(3000).setAsFirstSibling();
        for (int i = 0; i < COUNT; i++) {
            assertThat(list.child(i).siblingIndex()).isEqualTo(i);
        }
        assertThat(list.children.searchSteps).isLessThanOrEqualTo(COUNT);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void indicesAndThePictureFollowRandomEditsWhileTheListGrowsAndShrinks(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Node elsewhere = stage.screen.createChild("elsewhere");
        for (int round = 0; round < 2; round++) {
            add(600, false);
            for (int edit = 0; items.size() > 10; edit++) {
                int index = random.nextInt(items.size());
                Node item = items.get(index);
                assertThat(random.nextBoolean() ? list.child(index) : list.child(item.siblingIndex()))
                        .isSameAs(item);
                switch (random.nextInt(5)) {
                    case 0 -> items.remove(index).destroy();
                    case 1 -> items.add(items.remove(index).setParent(elsewhere).setParent(list));
                    case 2 -> item.setActive(random.nextInt(50) == 0);
                    case 3 -> {
                        item.setActive(true);
                        stage.checkedFrame();
                        item.setActive(false);
                    }
                    default -> {
                        int place = random.nextInt(items.size());
                        items.add(place, items.remove(index).setSiblingIndex(place));
                    }
                }
                if (edit % 100 == 0) {
                    assertLinkedAsListed();
                }
            }
        }
    }

    private void add(int count, boolean active) {
        for (Image image : Stage.addImages(list, count)) {
            items.add(image.node().setActive(active));
        }
    }

    private void assertLinkedAsListed() {
        List<Node> linked = new ArrayList<>();
        for (Node node = list.firstChild(); node != null; node = node.nextSibling()) {
            linked.add(node);
        }
        assertThat(linked).isEqualTo(items);
    }
}
