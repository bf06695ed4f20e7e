package dev.gesso.layout;

import static dev.gesso.layout.Axis.HORIZONTAL;
import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.layout.ContentSizeFitter.FitMode;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LayoutTest {
    private final Stage stage = new Stage();
    private final Node panel = stage.screen.createChild("panel").setSize(300, 200);

    @Test
    void aFlowWrapsAndGrowsDownwardsAsItNarrows() {
        panel.add(new FlowLayoutGroup()).setSpacing(10, 5);
        panel.add(new ContentSizeFitter(FitMode.UNCONSTRAINED, FitMode.PREFERRED_SIZE));
        cell(panel, 100, 20);
        cell(panel, 100, 30);
        Node third = cell(panel, 100, 20).node();

        stage.frame();
        assertThat(panel.height()).isEqualTo(30 + 5 + 20);
        assertThat(left(third)).isZero();

        panel.setWidth(320);
        stage.frame();
        assertThat(panel.height()).isEqualTo(30);
        assertThat(left(third)).isEqualTo(220);

        panel.setWidth(80);
        stage.frame();
        assertThat(panel.height()).isEqualTo(20 + 5 + 30 + 5 + 20);
        assertThat(third.width()).isEqualTo(80);
    }

    @Test
    void aMaximumCapsFlexibleGrowthAndSiblingsTakeTheRest() {
        panel.add(new HorizontalLayoutGroup());
        LayoutElement capped = cell(panel, 10, 10).setMaxSize(HORIZONTAL, 50);
        LayoutElement free = cell(panel, 10, 10);

        stage.frame();

        assertThat(capped.node().width()).isEqualTo(50);
        assertThat(free.node().width()).isEqualTo(250);
    }

    @Test
    void aChangeClimbsOnlyAsFarAsItMatters() {
        panel.add(new VerticalLayoutGroup());
        List<LayoutElement> cells = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            Node row = panel.createChild("row");
            row.add(new HorizontalLayoutGroup()).setChildForceExpand(false, false);
            cells.add(cell(row, 10, 4));
            cells.add(cell(row, 10, 4));
        }
        stage.frame();

        cells.get(40).setPreferredSize(HORIZONTAL, 25);
        stage.frame();

        assertThat(left(cells.get(41).node())).isEqualTo(25);
        assertThat(LayoutRebuilder.of(stage.ui).steps()).isLessThan(10);
    }

    @Test
    void wrappedTextInAFittedColumnSettlesInOneUpdate() {
        panel.add(new VerticalLayoutGroup()).setPadding(Padding.all(10));
        panel.add(new ContentSizeFitter(FitMode.UNCONSTRAINED, FitMode.PREFERRED_SIZE));
        Text text = panel.createChild("text").add(new Text("Short"));
        stage.frame();
        float oneLine = text.node().height();

        text.setText("A sentence that goes on and on, ".repeat(5));
        stage.checkedFrame();
        assertThat(text.node().height()).isGreaterThan(2 * oneLine);
        assertThat(panel.height()).isCloseTo(text.preferredHeight(280) + 20, within(0.01f));

        panel.setWidth(150);
        stage.checkedFrame();
        assertThat(panel.height()).isCloseTo(text.preferredHeight(130) + 20, within(0.01f));
        assertThat(stage.ui.needsFrame()).isFalse();
    }

    @Test
    void aLongChainOfFittersSettlesInOneUpdate() {
        Node inner = panel;
        for (int i = 0; i < 150; i++) {
            VerticalLayoutGroup group = inner.add(new VerticalLayoutGroup());
            group.setPadding(Padding.all(1));
            group.setChildControlSize(false, false);
            inner.add(new ContentSizeFitter(FitMode.PREFERRED_SIZE, FitMode.PREFERRED_SIZE));
            inner = inner.createChild("inner");
        }
        inner.setSize(10, 20);

        stage.frame();

        assertThat(List.of(panel.width(), panel.height())).containsExactly(310f, 320f);
    }

    @Test
    void aChildMayDestroyItsSiblingWhileItIsPlaced() {
        panel.add(new HorizontalLayoutGroup());
        Node first = cell(panel, 10, 10).node().setSize(1, 1);
        Node doomed = cell(panel, 10, 10).node();
        Node last = cell(panel, 10, 10).node();
        first.add(new UIBehaviour() {
            @Override
            protected void onRectTransformDimensionsChange() {
                doomed.destroy();
            }
        });

        stage.frame();

        assertThat(List.of(first.width(), left(last), last.width())).containsOnly(150f);
    }

    @Test
    void aControllerThatNeverSettlesIsReported() {
        List<Problem> problems = stage.expectProblems();
        panel.add(new LayoutController() {
            @Override
            protected void arrange(Axis axis) {
                node().setSize(node().width() + 1, node().height() + 1);
            }
        });

        stage.frame();

        assertThat(problems).isNotEmpty();
        assertThat(problems.get(0).cause()).hasMessageContaining("does not settle");
    }

    @Test
    void anIgnoredChildIsLeftAloneUntilItJoins() {
        panel.add(new VerticalLayoutGroup());
        Node kept = cell(panel, 10, 10).node();
        LayoutElement badge = cell(panel, 10, 10).setIgnoreLayout(true);
        badge.node().setSize(7, 7);
        stage.frame();
        assertThat(List.of(VERTICAL.sizeOf(kept), badge.node().height())).containsExactly(200f, 7f);

        badge.setIgnoreLayout(false);
        stage.frame();
        assertThat(List.of(VERTICAL.sizeOf(kept), badge.node().height())).containsOnly(100f);
    }

    private static LayoutElement cell(Node parent, float width, float height) {
        return parent.createChild("cell").add(new LayoutElement()).setPreferredSize(width, height);
    }

    private static float left(Node node) {
        return node.localPosition(new Vector3f()).x
                + node.xMin()
                - node.parent().xMin();
    }
}
