package dev.gesso.control;

import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.event.MoveDirection;
import dev.gesso.layout.CanvasScaler;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.testing.Triangle;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for every kind of scroll view. */
class ScrollViewTest extends ScrollFixture {
    enum Kind {
        RECT,
        LIST,
        MEASURED_LIST,
        GRID
    }

    @ParameterizedTest
    @EnumSource(names = {"RECT", "MEASURED_LIST"})
    void theLastLineOfAWrappingMessageShowsAfterOneUpdate(Kind kind) {
        List<String> messages = new ArrayList<>();
        ScrollView chat = kind == Kind.RECT ? ScrollRect.create(screen, "Chat") : chat(messages);
        for (int i = 0; i < 30; i++) {
            String message = LONG_MESSAGE.repeat(1 + i % 3) + i;
            messages.add(message);
            if (chat instanceof VirtualList list) {
                list.itemsInserted(i, 1);
            } else {
                Widgets.label(chat.content(), message);
            }
            chat.scrollToEnd();

            ui.update(0);

            Text last = lastText(chat);
            assertThat(last.text()).hasToString(message);
            assertThat(last.node().height()).isGreaterThanOrEqualTo(last.preferredHeight());
            assertThat(bottomIn(chat, last.node())).isPositive();
            assertIdle();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theSelectionIsInFullViewAfterEachStepOfTheGamepad(Kind kind) {
        ScrollView view = buttons(kind, screen, 80);
        view.node().setHeight(20 * (kind == Kind.RECT ? 44 : 40));
        player.events().select(player.find("0", Text.class).node().parent());

        for (int step = 1; step <= 60; step++) {
            assertThat(player.move(step <= 30 ? MoveDirection.DOWN : MoveDirection.UP))
                    .isTrue();
            assertThat(selected().child(0).name()).isEqualTo("" + (step <= 30 ? step : 60 - step));
            assertInViewWithItsRing(view, selected());
        }
        assertThat(view.position()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void theWheelScrollsAnInnerListThenTheOuterAndThenIsTheGames(Kind kind) {
        ScrollRect outer = ScrollRect.create(screen, "Outer");
        ScrollView inner = buttons(kind, outer.content(), 4);
        Widgets.label(outer.content(), LONG_MESSAGE.repeat(10));
        player.moveTo(player.centerOf(inner.node()));

        assertThat(player.scroll(-2)).isTrue();
        assertThat(inner.position()).isPositive().isEqualTo(inner.maxPosition(VERTICAL));
        assertThat(outer.position()).isZero();

        assertThat(player.scroll(-1)).isTrue();
        assertThat(outer.position()).isEqualTo(60);

        player.moveTo(new Vector2f(5, 5));
        assertThat(player.scroll(-1)).isFalse();
        assertThat(outer.position()).isEqualTo(60);
    }

    @ParameterizedTest
    @EnumSource
    void aMinimisedWindowComesBackTheSame(Kind kind) {
        ui.setScreenSize(1280, 720);
        screen.add(new CanvasScaler(new CanvasScaler.ScaleWithScreenSize(1000, 600, 0.5f)));
        ScrollView view = buttons(kind, screen, 80);
        view.node().snapTo(AnchorPreset.STRETCH).setOffsets(40, 40, -40, -40);
        view.setNormalizedPosition(VERTICAL, 0.5);
        List<Triangle> before = stage.drawn();
        double position = view.position();
        assertThat(position).isGreaterThan(1000);

        ui.setScreenSize(0, 0);
        for (int frame = 0; frame < 10; frame++) {
            stage.frame();
        }
        ui.setScreenSize(1280, 720);

        Triangle.assertSame(stage.drawn(), before);
        assertThat(view.position()).isEqualTo(position);
    }

    @ParameterizedTest
    @EnumSource
    void aPositionThatIsSetBeforeThereIsAScreenHolds(Kind kind) {
        ui.setScreenSize(0, 0);
        ScrollView view = buttons(kind, screen, 80);
        view.setPosition(500);
        player.step(0.1f);
        ui.setScreenSize(1280, 720);
        ui.update(0);
        assertThat(view.position()).isEqualTo(500);
    }

    @ParameterizedTest
    @EnumSource
    void aViewThatIsSwitchedOffMidDragComesBackAtRest(Kind kind) {
        ScrollView view = buttons(kind, screen, 80);
        player.moveTo(grab(view, 0, -1).add(0, -80));
        assertThat(view.position()).isNegative();
        view.node().setActive(false);
        player.release();
        view.node().setActive(true);
        player.settle();
        assertThat(view.position()).isZero();

        player.moveTo(grab(view, 0, 1).add(0, 30));
        assertThat(view.position()).isEqualTo(30);
    }

    @ParameterizedTest
    @EnumSource
    void coastingMakesNoGarbage(Kind kind) {
        ScrollView view = buttons(kind, screen, 200);
        view.setDecelerationRate(1);
        view.setVelocity(VERTICAL, 420);
        assertNoGarbage(() -> {
            if (view.position() > 2000) {
                view.scrollToStart();
                view.setVelocity(VERTICAL, 420);
            }
        });
        assertThat(view.position()).isPositive();
    }

    private VirtualList chat(List<String> messages) {
        VirtualList chat = VirtualList.create(screen, "Chat", content -> {
            Text line = Widgets.label(content, "");
            return index -> line.setText(messages.get(index));
        });
        chat.setMeasuredRowHeights(20);
        return chat;
    }

    private static Text lastText(ScrollView view) {
        return IntStream.range(0, view.content().childCount())
                .mapToObj(view.content()::child)
                .filter(Node::isActiveSelf)
                .flatMap(node -> node.components(Text.class).stream())
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    /** Each button's label, and that label's node, has its number. */
    private static ScrollView buttons(Kind kind, Node parent, int count) {
        List<String> names = IntStream.range(0, count).mapToObj(String::valueOf).toList();
        RowAdapter adapter = content -> {
            Text label = Button.create(content, "").label();
            return index -> {
                label.setText(names.get(index));
                label.node().setName(names.get(index));
            };
        };
        if (kind == Kind.RECT) {
            ScrollRect view = ScrollRect.create(parent, "View");
            IntStream.range(0, count)
                    .forEach(index -> adapter.createRow(view.content()).accept(index));
            return view;
        }
        VirtualView view = kind == Kind.GRID
                ? VirtualGrid.create(parent, "View", adapter)
                : VirtualList.create(parent, "View", adapter);
        if (view instanceof VirtualGrid grid) {
            grid.setColumnCount(1);
            grid.setCellSize(100, 36);
        } else if (kind == Kind.MEASURED_LIST) {
            ((VirtualList) view).setMeasuredRowHeights(50);
        }
        view.setItemCount(count);
        return view;
    }
}
