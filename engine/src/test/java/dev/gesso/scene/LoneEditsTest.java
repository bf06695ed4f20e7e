package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Among many graphics that are alike, the draw order is edited in place. */
class LoneEditsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theyDrawWhatAWalkOfTheTreeDoes(int seed) {
        Stage stage = new Stage();
        Random random = new Random(seed);
        List<Image> images = Stage.addImages(stage.screen, 250);
        for (int frame = 0; frame < 120; frame++) {
            for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
                int index = random.nextInt(images.size());
                Node node = images.get(index).node();
                switch (random.nextInt(4)) {
                    case 0 -> images.remove(index).node().destroy();
                    case 1 -> node.setActive(!node.isActiveSelf());
                    case 2 -> node.setSiblingIndex(random.nextInt(images.size()));
                    default -> {
                        Node added = stage.screen
                                .createChild("new")
                                .setAnchoredPosition(frame, edits)
                                .setSiblingIndex(index);
                        if (random.nextInt(40) == 0) {
                            added.add(new Box()).setColor(0);
                        } else {
                            images.add(added.add(new Image()));
                        }
                    }
                }
            }
            assertThat(stage.checkedFrame().batches()).isEqualTo(1);
        }
    }
}
