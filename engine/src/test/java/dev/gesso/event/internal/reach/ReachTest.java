package dev.gesso.event.internal.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReachTest {
    private final Stage stage = new Stage();
    private final Set<Node> controls = new HashSet<>();
    private final Reach reach = new Reach(stage.ui, controls::contains, (part, node, clip) -> part instanceof View);
    private final Node panel = stage.screen.createChild("panel").setSize(200, 200);
    private final Node button = panel.createChild("button").add(new Image()).node();

    @Test
    void aCoverHidesANodeOnlyIfItLeavesNoEdge() {
        Node cover = stage.addImage("cover").node().setAnchoredPosition(10, 0);
        assertThat(reach.canSee(button)).isTrue();
        cover.setAnchoredPosition(0, 0);
        assertThat(reach.canSee(button)).isFalse();
        assertThat(reach.canReach(button)).isFalse();
        assertThat(reach.isAway(button)).isFalse();
    }

    @Test
    void whatIsClippedIsInReachOnlyThroughAViewThatShows() {
        panel.add(new RectMask2D());
        button.setAnchoredPosition(149, 0);
        assertThat(reach.canSee(button)).isTrue();
        button.setAnchoredPosition(150, 0);
        assertThat(reach.isAway(button)).isTrue();
        assertThat(reach.canReach(button)).isFalse();

        panel.add(new View());
        assertThat(reach.isScrolledAway(button)).isTrue();
        assertThat(reach.canReach(button)).isTrue();
        assertThat(reach.canSee(button)).isFalse();

        stage.addImage("cover").node().setSize(200, 200);
        assertThat(reach.canReach(button)).isFalse();
    }

    @Test
    void fadingOutEndsReachButNotAHold() {
        panel.add(new CanvasGroup()).setAlpha(0);
        assertThat(reach.canReach(button)).isFalse();
        assertThat(reach.canHold(button, 10, 10)).isTrue();
    }

    @Test
    void whatIsOffTheScreenCanBeHeldOnlyByAPointerThatIsToo() {
        button.setAnchoredPosition(-2000, 0);
        assertThat(reach.canHold(button, 10, 10)).isFalse();
        assertThat(reach.canHold(button, -10, 10)).isTrue();
    }

    @Test
    void anEmptyNodeIsInReachUnderACoverUnlessItIsAControl() {
        Node listener = panel.createChild("listener");
        stage.addImage("cover");
        assertThat(reach.canReach(listener)).isTrue();
        controls.add(listener);
        assertThat(reach.canReach(listener)).isFalse();
    }

    private static final class View extends UIBehaviour {}
}
