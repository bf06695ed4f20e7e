package dev.gesso.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Layout asks and places no child more often than it must. */
class LayoutCostTest {
    private final Stage stage = new Stage();
    private final Node top = stage.screen.createChild("top").setSize(400, 300);

    @Test
    void aFirstLayoutAsksOnceAlongEachAxisAtEveryLevel() {
        top.add(new VerticalLayoutGroup());
        Node row = top.createChild("row");
        row.add(new HorizontalLayoutGroup());
        Provider ofRow = row.add(new Provider(true));
        Provider ofCell = row.createChild("cell").add(new Provider(true));

        stage.frame();

        assertThat(ofCell.asked).containsExactly(Axis.HORIZONTAL, Axis.VERTICAL);
        assertThat(ofRow.asked).containsExactly(Axis.HORIZONTAL, Axis.VERTICAL);
    }

    @Test
    void aNewWidthAsksOnlyForHeightsThatFollowIt() {
        top.add(new VerticalLayoutGroup());
        Provider wrapping = top.createChild("wrapping").add(new Provider(true));
        Provider fixed = top.createChild("fixed").add(new Provider(false));
        stage.frame();
        wrapping.asked.clear();
        fixed.asked.clear();

        top.setWidth(500);
        stage.frame();

        assertThat(wrapping.asked).containsExactly(Axis.VERTICAL);
        assertThat(fixed.asked).isEmpty();
        assertThat(fixed.node().width()).isEqualTo(500);
    }

    @Test
    void aGridPlacesOnlyACellThatIsAppended() {
        top.add(new GridLayoutGroup()).setCellSize(40, 40);
        for (int i = 0; i < 20; i++) {
            top.createChild("cell");
        }
        stage.frame();
        Node before = top.child(4).setAnchoredPosition(-7, -7);

        Node appended = top.createChild("cell");
        stage.frame();

        assertThat(before.anchoredX()).isEqualTo(-7);
        assertThat(appended.anchoredX()).isEqualTo(20);
        assertThat(appended.anchoredY()).isEqualTo(-100);
    }

    private static final class Provider extends UIBehaviour implements LayoutProvider {
        final List<Axis> asked = new ArrayList<>();
        private final boolean followsWidth;

        Provider(boolean followsWidth) {
            this.followsWidth = followsWidth;
        }

        @Override
        public float minSize(Axis axis) {
            asked.add(axis);
            return 10;
        }

        @Override
        public boolean heightFollowsWidth() {
            return followsWidth;
        }
    }
}
