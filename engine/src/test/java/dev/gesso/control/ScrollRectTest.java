package dev.gesso.control;

import static dev.gesso.layout.Axis.HORIZONTAL;
import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.control.ScrollView.MovementType;
import dev.gesso.control.ScrollView.ScrollbarVisibility;
import dev.gesso.event.Key;
import dev.gesso.event.MoveDirection;
import dev.gesso.graphic.Image;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class ScrollRectTest extends ScrollFixture {
    private final List<Integer> clicks = new ArrayList<>();

    @Test
    void aDragMovesTheContentFromWhereItBeganAlongBothAxes() {
        ScrollRect view = bare(1000, 1000);
        Vector2f point = grab(view, 0, 1);
        assertThat(view.position()).isZero();

        player.moveTo(point.add(-30, 50));

        assertThat(view.content().anchoredPosition(new Vector2f())).isEqualTo(new Vector2f(-30, 50));
        assertThat(view.normalizedPosition(HORIZONTAL)).isEqualTo(30 / 800.0);
        assertThat(view.normalizedPosition(VERTICAL)).isEqualTo(1 - 50 / 800.0);
    }

    @Test
    void anOvershootStretchesAndSpringsBack() {
        ScrollRect view = bare(200, 1000);
        player.moveTo(grab(view, 0, -1).add(0, -100));
        assertThat(view.position()).isCloseTo(-200 * 55.0 / (55 + 200), within(1e-3));

        player.step(1);
        player.release();
        double caught = view.position();
        assertThat(caught).isBetween(-43.0, -30.0);
        player.settle();

        assertThat(view.position()).isZero();
        assertIdle();
    }

    @Test
    void aClampedViewStopsAtItsEdges() {
        ScrollRect view = bare(200, 1000);
        view.setMovementType(MovementType.CLAMPED);
        player.moveTo(grab(view, 0, -1).add(0, -100));
        assertThat(view.position()).isZero();
        player.release();

        view.setVelocity(VERTICAL, 9000);
        while (ui.isAnimating()) {
            player.step();
            assertThat(view.position()).isBetween(0.0, 800.0);
        }
        assertThat(view.isAtEnd()).isTrue();
    }

    @Test
    void anUnrestrictedViewHasNoEdges() {
        ScrollRect view = bare(100, 100);
        view.setMovementType(MovementType.UNRESTRICTED);
        view.setInertia(false);
        player.moveTo(grab(view, 0, -1).add(0, -300));
        player.release();
        player.settle();
        assertThat(view.position()).isEqualTo(-300);
    }

    @Test
    void aFlingCoastsAndSlowsByTheDecelerationRate() {
        ScrollRect view = bare(200, 100_000);
        Vector2f point = grab(view, 0, 1);
        for (int frame = 0; frame < 40; frame++) {
            player.moveTo(point.add(0, 10));
        }
        assertThat(view.velocity(VERTICAL)).isCloseTo(600, within(1.0));

        player.release();
        player.step(59 / 60f);
        assertThat(view.velocity(VERTICAL)).isCloseTo(600 * 0.135, within(1.0));
        player.settle();
        assertThat(view.position()).isCloseTo(400 + 600 / -Math.log(0.135), within(8.0));
        assertIdle();
    }

    @Test
    void aLongFrameDoesNotFlingTheContentOutOfSight() {
        ScrollRect view = bare(200, 300);
        player.step();
        view.setVelocity(VERTICAL, 5000);
        ui.update(0.5f);
        assertThat(view.position()).isBetween(100.0, 110.0);
    }

    @Test
    void contentThatArrivesDuringABounceIsNotFlungBack() {
        ScrollRect view = bare(200, 1000);
        view.scrollToEnd();
        player.moveTo(grab(view, 0, 1).add(0, 150));
        player.step(1);
        player.release();
        player.step();

        view.content().setHeight(2000);
        player.settle();
        assertThat(view.position()).isGreaterThan(800);
    }

    @Test
    void aSecondFingerDoesNotDisturbADrag() {
        ScrollRect view = bare(200, 1000);
        Vector2f at = player.centerOf(view.node());
        player.events().touchDown(0, at.x, at.y);
        player.events().touchMove(0, at.x, at.y + 12);
        player.events().touchDown(1, at.x + 20, at.y);
        player.events().touchMove(1, at.x + 20, at.y + 90);
        player.events().touchUp(1);
        player.events().touchMove(0, at.x, at.y + 42);
        assertThat(view.position()).isEqualTo(30);
    }

    @Test
    void thePressThatStopsACoastingListClicksNothing() {
        ScrollRect view = buttons(screen, 80);
        player.moveTo(player.pointOf(view.content().child(2), 0.5f, 0.5f));
        view.setVelocity(VERTICAL, 900);
        player.step(0.05f);

        assertThat(player.press()).isTrue();
        double stopped = view.position();
        player.release();
        player.step(0.5f);
        assertThat(view.position()).isEqualTo(stopped);
        assertThat(clicks).isEmpty();

        player.press();
        player.release();
        assertThat(clicks).containsExactly(3);
    }

    @Test
    void smallContentLiesByItsPivotAndDoesNotScroll() {
        ScrollRect view = bare(100, 50);
        view.content().setPivot(0.5f, 0);
        player.moveTo(grab(view, 0, 1).add(0, 40));
        player.scroll(-1);

        assertThat(topIn(view, view.content())).isEqualTo(150);
        assertThat(view.content().worldCorners()[0].x - view.node().worldCorners()[0].x)
                .isEqualTo(50);
    }

    @Test
    void contentGrowsAboutItsPivotAndMayBeMovedByHand() {
        ScrollRect view = bare(200, 1000);
        view.content().snapTo(AnchorPreset.BOTTOM_LEFT).setAnchoredPosition(0, -100);
        player.step();
        assertThat(view.position()).isEqualTo(700);

        view.content().setHeight(1500);
        player.step();
        assertThat(bottomIn(view, view.content())).isEqualTo(-100);
    }

    @Test
    void contentThatShrinksIsInRangeAtOnce() {
        ScrollRect view = bare(200, 1000);
        view.scrollToEnd();
        player.step();
        view.content().setHeight(300);
        player.step();
        assertThat(topIn(view, view.content())).isEqualTo(-100);
        assertIdle();
    }

    @Test
    void contentLiesOnWholePixels() {
        ui.setContentScale(1.5f);
        ScrollRect view = bare(200, 1000);
        view.setPosition(10.2);
        player.step();
        assertThat(topIn(view, view.content())).isEqualTo(-15);
        assertThat(view.position()).isEqualTo(10.2);
    }

    @Test
    void aDragAcrossAnInnerViewScrollsTheOuter() {
        ScrollRect outer = ScrollRect.create(screen, "Outer");
        ScrollRect shelf = ScrollRect.create(outer.content(), "Shelf", HORIZONTAL);
        shelf.node().add(new LayoutElement().setPreferredSize(VERTICAL, 300));
        for (int i = 0; i < 20; i++) {
            Button.create(shelf.content(), "Card " + i);
        }
        outer.setInertia(false);
        shelf.setInertia(false);

        player.moveTo(grab(shelf, 0.2f, 1).add(-20, 30));
        player.release();
        assertThat(List.of(outer.position(), shelf.position())).containsExactly(30.0, 0.0);

        player.moveTo(grab(shelf, -1, 0.2f).add(-20, 30));
        assertThat(List.of(outer.position(), shelf.position())).containsExactly(30.0, 20.0);
    }

    @Test
    void theSelectionIsRevealedThroughNestedViewsBeforeTheyAreLaidOut() {
        ScrollRect outer = buttons(screen, 20);
        ScrollRect inner = buttons(outer.content(), 40);
        outer.node().setLocalScale(0, 0);
        player.events().select(inner.content().child(30));

        ui.update(0);

        outer.node().setLocalScale(1, 1);
        assertInViewWithItsRing(inner, selected());
        assertInViewWithItsRing(outer, selected());
        assertThat(bottomIn(outer, selected())).isEqualTo(outer.revealMargin());
    }

    @Test
    void pageKeysScrollMostOfAViewAndAreLeftAloneAtTheEnd() {
        ScrollRect view = buttons(screen, 10);
        player.events().select(view.content().child(0));
        player.step();

        assertThat(player.tap(Key.PAGE_UP)).isFalse();
        assertThat(player.tap(Key.PAGE_DOWN)).isTrue();
        assertThat(view.position()).isCloseTo(0.9 * view.viewport().height(), within(1e-6));

        player.move(MoveDirection.DOWN);
        assertInViewWithItsRing(view, view.content().child(1));
    }

    @Test
    void theScrollbarFollowsTheViewDrivesItAndHidesItself() {
        ScrollRect view = buttons(screen, 20);
        Scrollbar bar = Objects.requireNonNull(view.scrollbar(VERTICAL));
        player.step();
        assertThat(bar.size())
                .isEqualTo(view.viewport().height() / view.content().height());
        assertThat(bar.value()).isEqualTo(1);

        player.drag(player.centerOf(Objects.requireNonNull(bar.handle())), player.pointOf(bar.node(), 0.5f, -1));
        assertThat(view.isAtEnd()).isTrue();

        while (view.content().childCount() > 2) {
            view.content().child(0).destroy();
        }
        ui.update(0);
        assertThat(bar.node().isActiveSelf()).isFalse();
        assertThat(view.position()).isZero();
    }

    @Test
    void theViewportMakesRoomForTheScrollbarWithinOneUpdate() {
        ScrollRect view = ScrollRect.create(screen, "Story");
        view.setScrollbarVisibility(VERTICAL, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, 30);
        float whole = view.viewport().width();
        Node story = Widgets.label(view.content(), LONG_MESSAGE.repeat(12)).node();
        view.scrollToEnd();

        ui.update(0);
        assertThat(view.viewport().width()).isEqualTo(whole - 12 - 30);
        assertThat(bottomIn(view, story)).isCloseTo(12, within(0.5f));
        assertIdle();

        story.destroy();
        ui.update(0);
        assertThat(view.viewport().width()).isEqualTo(whole);
    }

    @Test
    void aThemedViewTakesTheRoomThatIsLeftInAGroup() {
        Node column = Widgets.column(screen, "Column", 0).setSize(500, 600);
        Button button = Button.create(column, "Close");
        ScrollRect view = buttons(column, 80);
        ui.update(0);
        assertThat(view.node().height()).isEqualTo(600 - button.node().height());
        assertThat(view.maxPosition(VERTICAL))
                .isEqualTo(view.content().height() - view.viewport().height());
    }

    @Test
    void scrollingRebuildsNothingAndUploadsLittle() {
        ScrollRect view = buttons(screen, 200);
        for (int pass = 0; pass < 2; pass++) {
            for (int position = 0; position < 2000; position += 7) {
                view.setPosition(position);
                stage.frame();
                if (pass == 1 && position > 0) {
                    assertThat(ui.statistics().meshRebuilds()).isZero();
                    assertThat(ui.statistics().uploadedBytes()).isLessThan(512);
                }
            }
        }
        stage.checkedFrame();
    }

    @Test
    void listenersHearOncePerUpdateAndMayDestroyTheView() {
        ScrollRect view = bare(200, 1000);
        List<Float> heard = new ArrayList<>();
        view.onScrolled(() -> heard.add(topIn(view, view.content())));
        view.setPosition(10);
        view.setPosition(20);
        player.step(0.1f);
        assertThat(heard).containsExactly(-20f);

        view.onScrolled(view.node()::destroy);
        view.setVelocity(VERTICAL, 500);
        player.settle();
        assertThat(heard).hasSize(2);
    }

    @Test
    void badSettingsAreRefusedByName() {
        ScrollRect view = bare(200, 1000);
        assertThatThrownBy(() -> view.setPosition(Double.NaN)).hasMessageContainingAll("position", "/View", "NaN");
        assertThatThrownBy(() -> view.setDecelerationRate(2)).hasMessageContaining("deceleration rate");
        assertThatThrownBy(() -> view.setElasticity(-1)).hasMessageContaining("elasticity");
        assertThatThrownBy(() -> view.scrollTo(screen)).hasMessageContaining("is not in the content");
    }

    /** Adds a view of 200 by 200, with no theme. */
    private ScrollRect bare(float width, float height) {
        Node node = screen.createChild("View").setSize(200, 200);
        node.add(new Image());
        node.add(new RectMask2D());
        return node.add(new ScrollRect(
                node.createChild("Content").setSize(width, height).snapTo(AnchorPreset.TOP_LEFT)));
    }

    private ScrollRect buttons(Node parent, int count) {
        ScrollRect view = ScrollRect.create(parent, "List");
        for (int i = 0; i < count; i++) {
            int index = i;
            Button.create(view.content(), "Item " + i).onClick(() -> clicks.add(index));
        }
        return view;
    }
}
