package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A clip's child that changes within view is measured only when the clip changes, and that never shows. */
class LateCullBoxTest {
    private final Stage stage = new Stage();
    private final Node outer = clip(stage.screen, 300);
    private final Node panel = clip(outer, 200);

    @Test
    void aMoveWithinViewAsksForNoOverhangUntilTheClipChanges() {
        Listener image = panel.createChild("item").setSize(10, 10).add(new Listener());
        stage.frame();

        image.node().setAnchoredPosition(80, 0);
        stage.checkedFrame();
        int asked = image.overhangs;
        image.node().setAnchoredPosition(90, 0);
        stage.frame();
        assertThat(image.overhangs).isEqualTo(asked);

        panel.setWidth(100);
        stage.frame();
        assertThat(image.canvasRenderer().isCulled()).isTrue();
        assertThat(image.flips).isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void whatIsCulledFollowsRandomMovesOfChildrenAndClips(int seed) {
        Random random = new Random(seed);
        List<Listener> images = Stream.generate(
                        () -> panel.createChild("item").setSize(10, 10).add(new Listener()))
                .limit(30)
                .toList();
        for (int step = 0; step < 400; step++) {
            Node item = images.get(random.nextInt(images.size())).node();
            switch (random.nextInt(16)) {
                case 0 -> panel.setAnchoredPosition(random.nextInt(400) - 200.5f, 0);
                case 1 -> outer.setWidth(50 + 2 * random.nextInt(200));
                case 2 -> panel.component(RectMask2D.class).setEnabled(random.nextInt(4) > 0);
                case 3 -> item.setParent(random.nextBoolean() ? outer : panel);
                case 4 -> item.setActive(!item.isActiveSelf());
                default -> item.setAnchoredPosition(random.nextInt(220) - 110.25f, random.nextInt(220) - 110.25f);
            }
            if (random.nextBoolean()) {
                stage.checkedFrame();
                assertThat(stage.ui.needsFrame()).isFalse();
            }
        }
    }

    private static Node clip(Node parent, float size) {
        return parent.createChild("clip")
                .setSize(size, size)
                .add(new RectMask2D())
                .node();
    }

    private static final class Listener extends Image {
        int overhangs;
        int flips;

        @Override
        public float overhang() {
            overhangs++;
            return 0;
        }

        @Override
        protected void onCullingChanged(boolean culled) {
            flips++;
        }
    }
}
