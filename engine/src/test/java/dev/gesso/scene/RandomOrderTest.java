package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.effect.Outline;
import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Long lists of graphics that are nearly all alike, whose order is edited one entry at a time. */
class RandomOrderTest {
    private final Stage stage = new Stage();
    private final List<Node> nodes = new ArrayList<>();
    private int created;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("gesso.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theyAreDrawnInTheOrderOfTheTreeWithLittleSlack(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int group = 0; group <= seed % 4; group++) {
            stage.screen.createChild("group");
        }
        for (int frame = 0; frame < 120; frame++) {
            // The scene grows and shrinks by turns, so that chunks both split and merge.
            int wanted = frame / 30 % 2 == 0 ? 400 : 60;
            for (int edits = random.nextInt(random.nextBoolean() ? 4 : 90); edits > 0; edits--) {
                edit(random, nodes.size() < wanted);
            }
            stage.checkedFrame();
            assertThat(stage.gpu.submittedEntries()).isLessThanOrEqualTo(4 * nodes.size() + 128);
        }
    }

    private void edit(SplittableRandom random, boolean growing) {
        Node group = stage.screen.child(random.nextInt(stage.screen.childCount()));
        int choice = random.nextInt(100);
        if (nodes.isEmpty() || choice < (growing ? 60 : 15)) {
            Node node = group.createChild("image").setAnchoredPosition(created++, 0);
            node.add(new Image());
            if (random.nextInt(200) == 0) {
                node.add(new Outline());
            }
            nodes.add(random.nextBoolean() ? node : node.setSiblingIndex(random.nextInt(group.childCount())));
            return;
        }
        int index = random.nextInt(nodes.size());
        Node node = nodes.get(index);
        if (choice < 75) {
            nodes.remove(index).destroy();
        } else if (choice < 85) {
            node.setActive(!node.isActiveSelf());
        } else if (choice < 92) {
            node.setAsFirstSibling();
        } else {
            node.setParent(group);
        }
    }
}
