package dev.gesso.control.internal.scroll;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class RectScrollerTest {
    private final Stage stage = new Stage();
    private final RectScroller scroller = create(stage.screen.createChild("View"));
    private final Node content = scroller.content;

    @Test
    void thePositionAndTheContentsRectFollowEachOther() {
        scroller.goTo(Axis.VERTICAL, 250, false);
        stage.frame();
        assertThat(content.anchoredPosition(new Vector2f()).y).isEqualTo(250);

        content.setAnchoredPosition(0, 300.25f).setLocalScale(2);
        stage.frame();
        assertThat(scroller.y.position()).isEqualTo(300.25);
        assertThat(scroller.y.content()).isEqualTo(2000);
        assertThat(scroller.x.range()).isEqualTo(100);
    }

    @Test
    void aViewInBetweenSettlesBeforeANodeIsRevealed() {
        RectScroller inner = create(childAt(content, 500));
        Node target = childAt(inner.content, 700).setHeight(20);
        stage.frame();
        scroller.scrollTo(target);
        inner.scrollTo(target);
        scroller.settle();
        assertThat(inner.y.position()).isEqualTo(620);
        assertThat(scroller.y.position()).isEqualTo(500);
    }

    /** Makes a node a view of 100 by 100, over content that is 1,000 high. */
    private static RectScroller create(Node view) {
        UIBehaviour owner = view.setSize(100, 100).add(new UIBehaviour() {});
        RectScroller made = new RectScroller(owner, childAt(view, 0).setSize(100, 1000));
        made.onEnable();
        return made;
    }

    private static Node childAt(Node parent, float top) {
        return parent.createChild("Child")
                .setSize(100, 100)
                .snapTo(AnchorPreset.TOP_LEFT)
                .setAnchoredPosition(0, -top);
    }
}
