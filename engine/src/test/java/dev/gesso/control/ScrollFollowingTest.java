package dev.gesso.control;

import static dev.gesso.layout.Axis.HORIZONTAL;
import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.control.ScrollView.ScrollbarVisibility;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.Padding;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.testing.TreeState;
import dev.gesso.text.Text;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A view keeps up with its content, its canvas and the pointer, with no call from the program. */
class ScrollFollowingTest extends ScrollFixture {
    @Test
    void theRangeAndTheScrollbarFollowTheContentsScale() {
        ScrollRect view = map(200, 1000);
        view.content().setLocalScale(1, 2);
        ui.update(0);

        assertThat(view.maxPosition(VERTICAL)).isEqualTo(1800);
        assertThat(view.scrollbar(VERTICAL).size()).isEqualTo(0.1f);
        assertIdle();
    }

    @Test
    void thePositionAndTheScrollbarFollowAMoveByHand() {
        ScrollRect view = map(200, 1000);
        view.setStickToEnd(true);
        view.scrollToEnd();
        player.step();

        view.content().setAnchoredPosition(0, 200);
        ui.update(0);

        assertThat(view.position()).isEqualTo(200);
        assertThat(view.scrollbar(VERTICAL).value()).isEqualTo(0.75f);
        assertIdle();
    }

    @Test
    void contentThatIsMovedByHandByLessThanAPixelAFrameGetsOn() {
        ScrollRect view = map(200, 1000);
        Vector2f at = new Vector2f();
        for (int frame = 0; frame < 100; frame++) {
            view.content()
                    .setAnchoredPosition(view.content().anchoredPosition(at).add(0, 0.25f));
            player.step();
        }
        assertThat(view.position()).isEqualTo(25);
    }

    @Test
    void aBarGoesAfterAZoomEvenIfTheViewSettlesBeforeTheUpdate() {
        ScrollRect view = map(100, 300);
        view.setScrollbarVisibility(VERTICAL, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, 0);
        player.step();

        view.content().setLocalScale(0.5f);
        view.setPosition(0);
        view.scroller.settle();
        player.step();

        assertThat(view.viewport().width()).isEqualTo(200);
    }

    @Test
    void aBarGoesFromContentThatItAloneMakesManyViewsLong() {
        ScrollRect view = ScrollRect.create(screen, "Story");
        view.node().setSize(300, 200);
        view.setScrollbarVisibility(VERTICAL, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, 40);
        Node beside = Widgets.column(view.content(), "Beside a portrait", 0, new Padding(210, 0, 0, 0));
        Text story = beside.createChild("Story").add(new Text(LONG_MESSAGE.repeat(3)));
        player.step();

        story.setText("Bring rope and torches with you, and a map");
        player.step();

        assertThat(view.scrollbar(VERTICAL).node().isActiveSelf()).isFalse();
        assertIdle();
    }

    @Test
    void aVirtualViewPutsItsContentBack() {
        VirtualList list = VirtualList.create(screen, "Saves", content -> {
            Button.create(content, "Save");
            return index -> {};
        });
        list.setItemCount(100);
        list.setPosition(50);
        player.step();
        List<String> before = TreeState.of(list.node());

        list.content().setLocalScale(0.5f).setRotationZ(1);
        player.step();
        TreeState.assertSame(TreeState.of(list.node()), before);

        list.content().snapTo(AnchorPreset.STRETCH);
        player.step();
        TreeState.assertSame(TreeState.of(list.node()), before);
        assertIdle();
    }

    @Test
    void mirroredOrTurnedContentScrollsFromEdgeToEdge() {
        ScrollRect view = map(1000, 400);
        view.content().setLocalScale(-1, 1).setRotationZ((float) Math.PI / 2);
        view.scrollToEnd();
        player.step();

        assertThat(view.maxPosition(VERTICAL)).isCloseTo(800, within(0.01));
        float bottom =
                Math.min(view.content().worldCorners()[0].y, view.content().worldCorners()[2].y);
        assertThat(bottom).isCloseTo(view.viewport().worldCorners()[0].y, within(0.01f));
    }

    @Test
    void theContentReturnsToWholePixelsWhenTheCanvasIsRescaled() {
        ScrollRect view = map(200, 1000);
        view.setPosition(11);
        player.step();

        stage.canvas.setScaleFactor(1.25f);
        ui.update(0);

        assertThat(topIn(view, view.content())).isCloseTo(-14, within(0.01f));
    }

    @Test
    void twoBarsDoNotKeepEachOtherOnScreen() {
        ScrollRect view = map(400, 400);
        view.setScrollbarVisibility(HORIZONTAL, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, 0);
        view.setScrollbarVisibility(VERTICAL, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, 0);
        player.step();

        view.content().setSize(195, 195);
        ui.update(0);

        assertThat(view.scrollbar(HORIZONTAL).node().isActiveSelf()).isFalse();
        assertThat(view.scrollbar(VERTICAL).node().isActiveSelf()).isFalse();
        assertIdle();
    }

    @Test
    void aBarGoesWhenTheTextWouldFitWithoutIt() {
        ScrollRect view = ScrollRect.create(screen, "Story");
        view.setScrollbarVisibility(VERTICAL, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, 80);
        Text story = Widgets.label(view.content(), LONG_MESSAGE.repeat(12));
        player.step();

        story.setText(LONG_MESSAGE.repeat(5));
        ui.update(0);

        assertThat(view.scrollbar(VERTICAL).node().isActiveSelf()).isFalse();
        assertIdle();
    }

    @Test
    void aBarThatIsDestroyedGivesItsRoomBackAndOneThatIsReplacedShowsAgain() {
        ScrollRect view = map(100, 1000);
        Scrollbar hidden = view.scrollbar(HORIZONTAL);
        view.setScrollbarVisibility(VERTICAL, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, 0);
        player.step();

        view.scrollbar(VERTICAL).node().destroy();
        player.step();
        assertThat(view.viewport().width()).isEqualTo(200);

        view.setScrollbar(HORIZONTAL, null);
        assertThat(hidden.node().isActiveSelf()).isTrue();
    }

    @Test
    void aViewLetsGoOfContentThatIsMovedElsewhere() {
        ScrollRect view = map(200, 1000);
        view.content().setParent(screen).setAnchoredPosition(30, -5000);
        view.setPosition(100);
        player.step();

        assertThat(view.content().anchoredPosition(new Vector2f())).isEqualTo(new Vector2f(30, -5000));
        assertThat(view.scrollbar(VERTICAL).node().isActiveSelf()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1})
    void aFastDragThatIsHeldStillDoesNotCoast(float tremor) {
        ScrollRect view = map(200, 100_000);
        Vector2f point = grab(view, 0, 1);
        for (int frame = 0; frame < 20; frame++) {
            player.moveTo(point.add(0, 20));
        }
        for (int frame = 0; frame < 9; frame++) {
            player.moveTo(point.add(0, frame % 2 == 0 ? tremor : -tremor));
        }
        double held = view.position();

        player.release();
        player.settle();

        assertThat(view.position()).isEqualTo(held);
    }

    @Test
    void aViewOfAFewLargeUnitsStillCoasts() {
        stage.canvas.setScaleFactor(100);
        ScrollRect view = map(5, 500);
        view.node().setSize(5, 8);
        view.scrollbar(HORIZONTAL).node().destroy();
        view.scrollbar(VERTICAL).node().destroy();
        player.step();
        Vector2f point = grab(view, 0, 1);
        for (int frame = 0; frame < 12; frame++) {
            player.moveTo(point.add(0, 20));
        }
        double lifted = view.position();

        player.release();
        player.settle();

        assertThat(lifted).isPositive();
        assertThat(view.position()).isGreaterThan(lifted + 2);
    }

    @ParameterizedTest
    @ValueSource(floats = {15, 60, 150, 600})
    void measuredRowsMoveOnlyTheWayTheThumbGoes(float estimate) {
        for (int count : new int[] {30, 200, 5000}) {
            int[] heights = new Random(count).ints(count, 40, 80).toArray();
            VirtualList list = VirtualList.create(screen, "Chat", content -> {
                LayoutElement row = content.createChild("Row").add(new LayoutElement());
                return index -> row.setPreferredSize(VERTICAL, heights[index]);
            });
            list.setMeasuredRowHeights(estimate);
            list.setItemCount(count);
            list.scrollTo(count / 2, 0);
            player.step();
            Scrollbar bar = list.scrollbar(VERTICAL);
            Vector2f point = player.centerOf(bar.handle());
            player.moveTo(point);
            player.press();

            dragThumb(list, point, -1);
            assertThat(list.isAtEnd()).isTrue();
            dragThumb(list, point, 1);
            assertThat(list.position()).isZero();

            player.release();
            assertThat((double) bar.size())
                    .isCloseTo(list.viewport().height() / list.contentSize(VERTICAL), within(1e-6));
            list.node().destroy();
        }
    }

    /** Goes to an end of the track, up for 1, and checks at each step that the rows do not go the other way. */
    private void dragThumb(VirtualList list, Vector2f point, int sign) {
        float end = player.pointOf(list.node(), 0.5f, 0.5f + 0.55f * sign).y;
        for (double before = topOfView(list); sign * (end - point.y) > 0; ) {
            player.moveTo(point.add(0, 1.5f * sign));
            double now = topOfView(list);
            assertThat(sign * (before - now))
                    .as("from item %s to %s", before, now)
                    .isGreaterThan(-1e-9);
            before = now;
        }
    }

    /** Returns the first item in view, with a fraction that grows as it leaves. */
    private static double topOfView(VirtualList list) {
        int first = list.firstVisibleIndex();
        return first - Math.round(topIn(list, list.rowOf(first))) / 1000.0;
    }

    /** Adds a view of 200 by 200 with two scrollbars, and shows it for a frame. */
    private ScrollRect map(float width, float height) {
        ScrollRect view = RandomScrollTest.viewWithBars(screen);
        view.content().setSize(width, height).snapTo(AnchorPreset.TOP_LEFT);
        player.step();
        return view;
    }
}
