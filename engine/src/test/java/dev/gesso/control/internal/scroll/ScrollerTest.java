package dev.gesso.control.internal.scroll;

import static dev.gesso.layout.Axis.HORIZONTAL;
import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.layout.Axis;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Drives a scroller whose content and bars are only numbers. The viewport is 100 by 100. */
class ScrollerTest {
    private final Stage stage = new Stage();
    private final UIBehaviour owner = stage.screen.createChild("View").add(new UIBehaviour() {});
    private final Node viewport = owner.node().createChild("Viewport").setSize(100, 100);
    private final FakeContent scroller = new FakeContent();
    private final FakeBar right = new FakeBar();
    private final FakeBar bottom = new FakeBar();

    @BeforeEach
    void enable() {
        scroller.onEnable();
        stage.frame();
        scroller.shown.clear();
    }

    @Test
    void manyMovesAreShownAndAnnouncedOnce() {
        List<Double> heard = new ArrayList<>();
        scroller.scrolled.add(() -> heard.add(scroller.y.position()));
        scroller.goTo(VERTICAL, 10, false);
        scroller.goTo(VERTICAL, 0.5, true);
        assertThat(scroller.shown).isEmpty();
        stage.frame();
        stage.frame();
        assertThat(scroller.shown).containsExactly(450.0);
        assertThat(heard).containsExactly(450.0);
    }

    @Test
    void aGoalWaitsForTheContentsNextSizeButNoLater() {
        scroller.goTo(VERTICAL, 3000, false);
        setHeight(width -> 2000);
        setHeight(width -> 9000);
        assertThat(scroller.shown).containsExactly(1900.0, 1900.0);
    }

    @Test
    void oneGutterCanMakeTheOtherNeededAndBothCloseTogether() {
        addBars();
        scroller.width = 95;
        setHeight(width -> 101);
        assertThat(List.of(viewport.width(), viewport.height())).containsExactly(90f, 90f);
        assertThat(List.of(right.needed, bottom.needed)).containsOnly(true);

        setHeight(width -> 95);
        assertThat(List.of(viewport.width(), viewport.height())).containsExactly(100f, 100f);
        assertThat(List.of(right.needed, bottom.needed)).containsOnly(false);
    }

    @Test
    void contentThatWrapsLosesABarThatOnlyItsOwnGutterMadeNeeded() {
        addBars();
        setHeight(width -> 12_000 / width);
        assertThat(viewport.width()).isEqualTo(90);
        setHeight(width -> 9_500 / width);
        assertThat(viewport.width()).isEqualTo(100);
    }

    @Test
    void destroyingGivesTheRoomBackAndUnmarksTheContent() {
        addBars();
        setHeight(width -> 1000);
        assertThat(Scroller.ofContent(scroller.content)).isSameAs(scroller);
        assertThat(Scroller.ofContent(viewport)).isNull();
        owner.destroy();
        scroller.onDestroy();
        assertThat(viewport.width()).isEqualTo(100);
        assertThat(Scroller.ofContent(scroller.content)).isNull();
    }

    @Test
    void aNewCanvasScaleMovesTheContentToItsWholePixels() {
        scroller.goTo(VERTICAL, 10.4, false);
        stage.frame();
        stage.canvas.setScaleFactor(2);
        stage.frame();
        assertThat(scroller.shown).containsExactly(10.0, 10.5);
    }

    @Test
    void theWheelAndPageKeysMoveUntilTheEnd() {
        ScrollGestures gestures = new ScrollGestures(scroller);
        assertThat(gestures.wheel(0, 60)).isFalse();
        assertThat(gestures.wheel(0, -60)).isTrue();
        assertThat(gestures.page(1)).isTrue();
        assertThat(scroller.y.position()).isEqualTo(150);

        assertThat(gestures.wheel(-20, 0)).isFalse();
        scroller.x.enabled = false;
        assertThat(gestures.wheel(-20, 0)).isTrue();
        stage.frame();
        assertThat(scroller.shown).containsExactly(170.0);
    }

    @Test
    void aBrakeCoversTheContentWhileItCoasts() {
        ScrollGestures gestures = new ScrollGestures(scroller);
        scroller.y.velocity = 500;
        assertThat(gestures.tick(0.01f)).isTrue();
        assertThat(viewport.child(1).graphic()).returns(true, Graphic::isRaycastTarget);
        gestures.cancel();
        assertThat(scroller.y.velocity).isZero();
        assertThat(viewport.child(1).graphic()).returns(false, Graphic::isRaycastTarget);
    }

    @Test
    void onlyTheContentOfAnEnabledViewIsASwipeArea() {
        Node inside = scroller.content.createChild("Slider");
        assertThat(ScrollGestures.isInSwipeArea(inside)).isTrue();
        assertThat(ScrollGestures.isInSwipeArea(viewport)).isFalse();
        owner.setEnabled(false);
        assertThat(ScrollGestures.isInSwipeArea(inside)).isFalse();
    }

    private void addBars() {
        scroller.setBar(VERTICAL, right);
        scroller.setBar(HORIZONTAL, bottom);
    }

    private void setHeight(DoubleUnaryOperator heightAtWidth) {
        scroller.height = heightAtWidth;
        scroller.setEdited();
        stage.frame();
    }

    private static final class FakeBar implements Scroller.Bar {
        boolean needed;

        @Override
        public float room() {
            return 10;
        }

        @Override
        public void show(boolean isNeeded) {
            needed = isNeeded;
        }
    }

    private final class FakeContent extends Scroller {
        final List<Double> shown = new ArrayList<>();
        double width;
        DoubleUnaryOperator height = viewWidth -> 1000;

        FakeContent() {
            super(ScrollerTest.this.owner, ScrollerTest.this.viewport.createChild("Content"));
        }

        @Override
        protected void measure(boolean edited) {
            x.resize(viewport.width(), sizeInViewport(HORIZONTAL));
            y.resize(viewport.height(), sizeInViewport(VERTICAL));
        }

        @Override
        protected double sizeInViewport(Axis axis) {
            return axis == HORIZONTAL ? width : height.applyAsDouble(viewport.width());
        }

        @Override
        protected boolean hasLittleContent() {
            return false;
        }

        @Override
        protected void show() {
            shown.add(toWholePixels(y.position()));
        }

        @Override
        protected void dropTarget() {}
    }
}
