package dev.gesso.layout;

import static dev.gesso.layout.Axis.HORIZONTAL;
import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.layout.AspectRatioFitter.AspectMode;
import dev.gesso.layout.ContentSizeFitter.FitMode;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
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
    void aFittedTextWrapsOnlyOnceItReachesItsMaximum() {
        Text text = panel.add(new Text("Short"));
        panel.add(new LayoutElement().setMaxSize(HORIZONTAL, 280));
        panel.add(new ContentSizeFitter());
        stage.frame();
        assertThat(panel.width()).isEqualTo(text.preferredWidth());

        text.setText("A sentence that goes on and on, ".repeat(5));
        stage.frame();

        assertThat(List.of(panel.width(), panel.height())).containsExactly(280f, text.preferredHeight(280));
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
        assertThat(LayoutRebuilder.of(stage.ui).steps()).isLessThan(10 * 150);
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

    @Test
    void aMaximumOnOneChildDoesNotHoldBackTheRow() {
        panel.add(new HorizontalLayoutGroup());
        panel.add(new ContentSizeFitter());
        Node icon = cell(panel, 30, 30).setMaxSize(20, 20).node();
        Node tall = cell(panel, 10, 90).node();

        stage.frame();

        assertThat(List.of(icon.height(), tall.height(), panel.height())).containsExactly(20f, 90f, 90f);
    }

    @Test
    void aFittedRowThatLeavesSizesAloneIsAsTallAsItsTallestChild() {
        panel.add(new HorizontalLayoutGroup()).setChildControlSize(false, false);
        panel.add(new ContentSizeFitter());
        panel.createChild("short").setSize(10, 20);
        panel.createChild("tall").setSize(10, 40);

        stage.frame();

        assertThat(panel.height()).isEqualTo(40);
    }

    @Test
    void appendingToALongListAsksAndPlacesOnlyTheNewRow() {
        panel.snapTo(AnchorPreset.TOP_LEFT).add(new VerticalLayoutGroup());
        panel.add(new ContentSizeFitter(FitMode.UNCONSTRAINED, FitMode.PREFERRED_SIZE));
        List<Asker> rows = Stream.generate(() -> panel.createChild("row").add(new Asker()))
                .limit(1000)
                .toList();
        stage.frame();
        rows.forEach(row -> row.questions = 0);
        // If the group placed these again, it would put them back.
        rows.forEach(row -> row.node().setAnchoredPosition(7, 7));

        Node added = panel.createChild("row").add(new Asker()).node();
        stage.frame();

        assertThat(panel.height()).isEqualTo(1001 * Asker.SIZE);
        assertThat(added.anchoredPosition(new Vector2f()).y).isEqualTo(-1000.5f * Asker.SIZE);
        assertThat(rows).allMatch(row -> row.questions == 0);
        assertThat(rows)
                .allMatch(row -> row.node().anchoredPosition(new Vector2f()).equals(7, 7));
    }

    @Test
    void aGroupAsksAChildOnceAlongEachAxis() {
        panel.add(new VerticalLayoutGroup());
        Asker child = panel.createChild("child").add(new Asker());

        stage.frame();

        assertThat(child.questions).isEqualTo(2);
    }

    @Test
    void aProviderCountsFromWhenItIsAddedUntilItIsDisabled() {
        panel.add(new HorizontalLayoutGroup()).setChildForceExpand(false, false);
        Node child = panel.createChild("child");
        stage.frame();

        Asker provider = child.add(new Asker());
        stage.frame();
        assertThat(child.width()).isEqualTo(Asker.SIZE);

        provider.setEnabled(false);
        stage.frame();
        assertThat(child.width()).isZero();
    }

    @Test
    void aChildThatWasMovedByHandIsPutBackWhenItOrItsGroupIsMarked() {
        panel.add(new GridLayoutGroup());
        Node item = cell(panel, 10, 10).node();
        stage.frame();

        item.setAnchoredPosition(500, 500).markLayoutDirty();
        stage.frame();
        assertThat(left(item)).isZero();

        item.setAnchoredPosition(500, 500);
        LayoutRebuilder.markLayoutForRebuild(panel);
        stage.frame();
        assertThat(left(item)).isZero();
    }

    @Test
    void aNewPivotLeavesAChildInItsCell() {
        panel.add(new HorizontalLayoutGroup());
        Node item = cell(panel, 10, 10).node();
        stage.frame();

        item.setPivot(1, 0);
        stage.frame();

        assertThat(left(item)).isZero();
    }

    @Test
    void aChildThatChangedWhileItWasAwayIsAskedAgain() {
        panel.add(new HorizontalLayoutGroup()).setChildForceExpand(false, false);
        LayoutElement traveller = cell(panel, 10, 10);
        stage.frame();

        traveller.node().setParent(stage.screen);
        traveller.setPreferredSize(40, 40).node().setParent(panel);
        stage.frame();

        assertThat(traveller.node().width()).isEqualTo(40);
    }

    @Test
    void aPictureKeepsItsRatioInAColumnThatLeavesHeightsAlone() {
        panel.add(new VerticalLayoutGroup()).setChildControlSize(true, false);
        panel.add(new ContentSizeFitter(FitMode.UNCONSTRAINED, FitMode.PREFERRED_SIZE));
        panel.createChild("picture").add(new AspectRatioFitter(AspectMode.WIDTH_CONTROLS_HEIGHT, 2));
        stage.frame();

        panel.setWidth(500);
        stage.frame();

        assertThat(panel.height()).isEqualTo(250);
    }

    @Test
    void aProviderThatFailsIsReportedAndItsSiblingsAreLaidOut() {
        List<Problem> problems = stage.expectProblems();
        panel.add(new HorizontalLayoutGroup()).setChildForceExpand(false, false);
        panel.createChild("greedy").add(new Asker()).size = Float.POSITIVE_INFINITY;
        Node sibling = cell(panel, 10, 10).node();

        stage.frame();

        assertThat(sibling.width()).isEqualTo(10);
        assertThat(problems.get(0).cause()).hasMessageContaining("greedy asks for an infinite size");
    }

    @Test
    void fittersFollowNewSettings() {
        panel.add(
                new LayoutElement().setMinSize(40, 30).setPreferredSize(80, 60).setFlexibleSize(2, 3));
        ContentSizeFitter fitter = panel.add(new ContentSizeFitter());
        stage.frame();
        fitter.setFit(FitMode.MIN_SIZE, FitMode.UNCONSTRAINED);
        stage.frame();
        assertThat(new float[] {panel.width(), panel.height()}).containsExactly(40, 60);

        AspectRatioFitter aspect = panel.add(new AspectRatioFitter(AspectMode.NONE, 1));
        aspect.setAspectMode(AspectMode.WIDTH_CONTROLS_HEIGHT);
        assertThat(panel.height()).isEqualTo(40);
        aspect.setAspectRatio(4);
        assertThat(panel.height()).isEqualTo(10);

        LayoutSizes asked = new LayoutSizes().measure(panel, Axis.VERTICAL);
        assertThat(new float[] {asked.min(), asked.flexible(), asked.max()})
                .containsExactly(30, 3, Float.POSITIVE_INFINITY);
    }

    @Test
    void aRowThatCountsScalesFollowsAChildsNewScale() {
        HorizontalLayoutGroup row = panel.add(new HorizontalLayoutGroup());
        row.setChildForceExpand(false, false);
        row.setChildScale(true, true);
        Node first = cell(panel, 50, 20).node();
        Node second = cell(panel, 50, 20).node();
        stage.frame();

        first.setLocalScale(2);
        stage.frame();
        assertThat(left(second)).isEqualTo(100);

        row.setChildScale(false, false);
        stage.frame();
        first.setLocalScale(3);
        assertThat(stage.frame().layoutRebuilds()).isZero();
    }

    @Test
    void aScalerFollowsANewModeAtOnce() {
        CanvasScaler scaler = stage.screen.add(new CanvasScaler(new CanvasScaler.ConstantPixelSize(1)));
        float width = stage.screen.width();
        scaler.setMode(new CanvasScaler.ConstantPixelSize(2));
        assertThat(stage.screen.width()).isEqualTo(width / 2);
    }

    @Test
    void aUsersGroupSurvivesACallbackThatDestroysAChildOrDisablesIt() {
        LayoutGroup diagonal = panel.add(new LayoutGroup() {
            @Override
            protected void measure(Axis axis, LayoutSizes result) {
                result.set(0, 0, 0, 0);
            }

            @Override
            protected void arrange(Axis axis) {
                for (int i = 0, count = childCount(); i < count; i++) {
                    child(i).place(axis, 10 * i, axis.sizeOf(node()) / 10);
                }
            }
        });
        Node first = cell(panel, 10, 10).node();
        Node doomed = cell(panel, 10, 10).node();
        Node last = cell(panel, 10, 10).node();
        first.add(new UIBehaviour() {
            @Override
            protected void onRectTransformDimensionsChange() {
                doomed.destroy();
                diagonal.setEnabled(node().width() < 50);
            }
        });
        stage.frame();
        assertThat(left(last)).isEqualTo(10);

        panel.setWidth(900);
        stage.frame();

        assertThat(List.of(first.width(), last.width())).containsExactly(90f, 30f);
    }

    /** Counts how often it is asked. */
    private static final class Asker extends UIBehaviour implements LayoutProvider {
        static final float SIZE = 20;

        float size = SIZE;
        int questions;

        @Override
        public float preferredSize(Axis axis) {
            questions++;
            return size;
        }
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
