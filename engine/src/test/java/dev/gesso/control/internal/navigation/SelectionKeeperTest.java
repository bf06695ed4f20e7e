package dev.gesso.control.internal.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.internal.scroll.RectScroller;
import dev.gesso.control.internal.scroll.Scroller;
import dev.gesso.event.EventSystem;
import dev.gesso.event.RevealHandler;
import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The view is 100 high, and the selected row lies from 60 to 80 below the top of its content. */
class SelectionKeeperTest {
    private final Stage stage = new Stage();
    private final Node view = stage.screen.createChild("view").setSize(100, 100);
    private final Node content = view.createChild("content").setSize(100, 1000).snapTo(AnchorPreset.TOP_LEFT);
    private final Node row = content.createChild("row").setSize(100, 20).snapTo(AnchorPreset.TOP_LEFT);
    private final RectScroller scroller = new RectScroller(view.add(new Revealer()), content);

    @BeforeEach
    void selectTheRow() {
        scroller.onEnable();
        row.setAnchoredPosition(0, -60);
        EventSystem.of(stage.ui).select(row);
        SelectionKeeper.follow(row);
        stage.frame();
    }

    @Test
    void aSelectionThatIsPushedOutIsScrolledBackTo() {
        row.setAnchoredPosition(0, -500);
        stage.frame();
        assertThat(scroller.y.position()).isEqualTo(420);

        view.setHeight(50);
        stage.frame();
        assertThat(scroller.y.position()).isEqualTo(470);
    }

    @Test
    void oneThatWasScrolledAwayIsLeft() {
        scroller.goTo(Axis.VERTICAL, 300, false);
        stage.frame();
        view.setHeight(50);
        stage.frame();

        assertThat(scroller.y.position()).isEqualTo(300);
    }

    @Test
    void onlyAnEnabledViewCounts() {
        assertThat(Scroller.around(row)).isSameAs(scroller);
        assertThat(Scroller.around(view)).isNull();

        scroller.owner.setEnabled(false);
        assertThat(Scroller.around(row)).isNull();
    }

    private final class Revealer extends UIBehaviour implements RevealHandler {
        @Override
        public void onReveal(Node descendant) {
            scroller.scrollTo(descendant);
        }
    }
}
