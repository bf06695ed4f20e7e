package dev.gesso.control;

import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.MoveDirection;
import dev.gesso.layout.Axis;
import dev.gesso.layout.Padding;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class VirtualViewTest extends ScrollFixture {
    private static final int MILLION = 1_000_000;

    private final List<Integer> clicks = new ArrayList<>();
    private final List<String> messages = new ArrayList<>();
    private int binds;

    @Test
    void settingsCanBeReadBack() {
        VirtualList list = VirtualList.create(screen, "List", content -> index -> {});
        IntToDoubleFunction heights = index -> 24;
        list.setRowHeights(heights);
        assertThat(list.rowHeights()).isSameAs(heights);
        assertThat(list.hasMeasuredRowHeights()).isFalse();
        list.setMeasuredRowHeights(17);
        assertThat(list.rowHeights()).isNull();
        assertThat(list.hasMeasuredRowHeights()).isTrue();
        assertThat(list.rowHeight()).isEqualTo(17);

        list.setScrollbarVisibility(Axis.VERTICAL, ScrollView.ScrollbarVisibility.PERMANENT, 3);
        assertThat(list.scrollbarVisibility(Axis.VERTICAL)).isEqualTo(ScrollView.ScrollbarVisibility.PERMANENT);
        assertThat(list.scrollbarSpacing(Axis.VERTICAL)).isEqualTo(3);
        assertThat(list.scrollbarSpacing(Axis.HORIZONTAL)).isZero();
        for (ScrollView.MovementType type : ScrollView.MovementType.values()) {
            list.setMovementType(type);
            assertThat(list.movementType()).isEqualTo(type);
        }

        VirtualGrid grid = VirtualGrid.create(screen, "Grid", content -> index -> {});
        grid.setCellSize(40, 30);
        grid.setColumnCount(5);
        assertThat(grid.stretchesCells()).isTrue();
        grid.setStretchCells(false);
        assertThat(grid.stretchesCells()).isFalse();
        assertThat(grid.cellWidth()).isEqualTo(40);
        assertThat(grid.cellHeight()).isEqualTo(30);
        assertThat(grid.columnCount()).isEqualTo(5);
    }

    @Test
    void theEndOfAMillionRowsMovesExactlySevenPixelsAFrame() {
        for (boolean given : new boolean[] {false, true}) {
            VirtualList list = list(MILLION);
            list.setSpacing(0);
            if (given) {
                list.setRowHeights(index -> 24);
            } else {
                list.setRowHeight(24);
            }
            list.setPosition(24.0 * MILLION - 10_000);
            player.step();
            while (list.maxPosition(VERTICAL) - list.position() >= 7) {
                int index = list.lastVisibleIndex();
                float top = topIn(list, row(list, index));
                list.setPosition(list.position() + 7);
                player.step();
                assertThat(topIn(list, row(list, index))).isEqualTo(top - 7);
            }
            assertThat(list.lastVisibleIndex()).isEqualTo(MILLION - 1);
            assertThat(list.content().childCount()).isLessThan(13);
        }
    }

    @Test
    void scrollingBindsAndRebuildsOnlyWhatComesIntoView() {
        VirtualList list = VirtualList.create(screen, "List", content -> {
            Text label = Widgets.label(content, "");
            return index -> {
                binds++;
                label.setNumber(index);
            };
        });
        list.setItemCount(MILLION);
        list.setPosition(30);
        stage.frame();
        int last = list.lastVisibleIndex();
        binds = 0;
        int rebuilds = 0;
        for (int frame = 0; frame < 2000; frame++) {
            list.setPosition(list.position() + 7);
            rebuilds += stage.frame().meshRebuilds();
        }
        assertThat(binds).isEqualTo(list.lastVisibleIndex() - last);
        assertThat(rebuilds).isEqualTo(binds);
        stage.checkedFrame();
        assertIdle();
    }

    @Test
    void aChatSticksToItsEndUntilThePlayerScrollsUp() {
        VirtualList chat = chat(0, 20);
        chat.setStickToEnd(true);
        for (int i = 0; i < 20; i++) {
            say(chat, i);
            ui.update(0);
        }
        assertThat(bottomIn(chat, row(chat, 19))).isEqualTo(8);

        player.moveTo(player.centerOf(chat.node()));
        player.scroll(1);
        int reading = chat.firstVisibleIndex();
        float top = topIn(chat, row(chat, reading));
        say(chat, 20);
        messages.subList(0, 3).clear();
        chat.itemsRemoved(0, 3);
        ui.update(0);
        assertThat(topIn(chat, row(chat, reading - 3))).isEqualTo(top);

        player.scroll(-100);
        say(chat, 21);
        chat.node().setWidth(200);
        ui.update(0);
        assertThat(bottomIn(chat, row(chat, 18))).isEqualTo(8);
    }

    @Test
    void scrollingUpIntoUnmeasuredRowsDoesNotJump() {
        for (float estimate : new float[] {10, 400}) {
            VirtualList chat = chat(500, estimate);
            chat.scrollToEnd();
            player.moveTo(player.centerOf(chat.node()));
            for (int notch = 0; notch < 100; notch++) {
                int index = chat.firstVisibleIndex();
                float top = topIn(chat, row(chat, index));
                player.scroll(1);
                assertThat(topIn(chat, row(chat, index))).isEqualTo(top + 60);
            }
            chat.node().destroy();
        }
    }

    @Test
    void aDragIsUndisturbedByRowsInsertedAbove() {
        VirtualList list = list(100);
        list.scrollTo(50, 0);
        Vector2f point = grab(list, 0, 1);
        list.itemsInserted(0, 30);
        player.moveTo(point.add(0, 10));
        assertThat(topIn(list, row(list, 80))).isEqualTo(-10);
        assertThat(list.velocity(VERTICAL)).isBetween(0.0, 600.0);
    }

    @Test
    void scrollToAlignsAnUnmeasuredRowInOneUpdate() {
        VirtualList chat = chat(5000, 20);
        chat.scrollTo(3001, 0);
        ui.update(0);
        assertThat(topIn(chat, row(chat, 3001))).isZero();

        chat.scrollTo(1001, 1);
        ui.update(0);
        assertThat(bottomIn(chat, row(chat, 1001))).isZero();

        chat.scrollTo(4001);
        ui.update(0);
        assertInViewWithItsRing(chat, row(chat, 4001));
        assertIdle();
    }

    @Test
    void aRowThatGrowsByItselfIsMeasuredAgain() {
        VirtualList chat = chat(50, 20);
        ui.update(0);
        Text first = Objects.requireNonNull(row(chat, 0).component(Text.class));
        first.setText(LONG_MESSAGE.repeat(2));
        ui.update(0);
        assertThat(topIn(chat, row(chat, 1))).isEqualTo(12 + first.preferredSize(VERTICAL));
    }

    @Test
    void aSelectedRowKeepsItsItemFarOutOfViewAndLeadsOnFromThere() {
        VirtualList list = list(MILLION);
        list.selectItem(5);
        player.step();
        Node row = selected();

        list.scrollToEnd();
        list.itemsInserted(0, 2);
        player.step();
        player.submit();
        assertThat(selected()).isSameAs(row);
        assertThat(clicks).containsExactly(7);

        player.move(MoveDirection.DOWN);
        assertThat(list.indexOf(selected())).isEqualTo(8);
        assertInViewWithItsRing(list, selected());
    }

    @Test
    void aJumpSelectsAnotherRowInsteadOfRebindingTheSelectedOne() {
        VirtualList list = list(1000);
        list.selectItem(0);
        player.step();
        Random random = new Random(1);
        for (int jump = 0; jump < 30; jump++) {
            Node before = selected();
            int item = (list.indexOf(before) + 100 + random.nextInt(800)) % 1000;
            list.selectItem(item);
            player.step();
            assertThat(selected()).isNotSameAs(before).isSameAs(list.rowOf(item));
        }
    }

    @Test
    void manyMovesWithinOneFrameAllCount() {
        VirtualList list = list(100);
        list.selectItem(0);
        player.step();
        for (int i = 0; i < 40; i++) {
            player.events().move(MoveDirection.DOWN);
        }
        player.step();
        assertThat(list.indexOf(selected())).isEqualTo(40);
        assertInViewWithItsRing(list, selected());
    }

    @Test
    void aPressedRowIsNotRecycled() {
        VirtualList list = list(1000);
        list.setScrollSensitivity(40);
        ui.update(0);
        row(list, 2).components(Button.class).get(0).setNavigation(Navigation.NONE);
        Node pressed = row(list, 2);
        player.hover(pressed);
        player.press();
        for (int notch = 0; notch < 30; notch++) {
            player.scroll(-1);
            assertThat(list.indexOf(pressed)).isEqualTo(2);
        }
        player.release();
        assertThat(clicks).isEmpty();
    }

    @Test
    void aPointerAtRestEntersAnotherRowWhenAnotherItemComesUnderIt() {
        VirtualList list = list(1000);
        ui.update(0);
        Node before = row(list, 2);
        player.hover(before);
        list.setPosition(500 * 40);
        player.step();
        assertThat(row(list, 502)).isNotSameAs(before);
        assertThat(player.events().isHovered(row(list, 502))).isTrue();
    }

    @Test
    void removingAPressedItemClicksNoOther() {
        VirtualList list = list(1000);
        ui.update(0);
        player.hover(row(list, 2));
        player.press();
        list.itemsRemoved(2, 1);
        player.step();
        player.release();
        assertThat(clicks).isEmpty();
        assertThat(player.events().selected()).isNull();
    }

    @Test
    void removingTheSelectedItemSelectsTheNextForAPlayerWhoNavigates() {
        VirtualList list = list(3);
        list.selectItem(1);
        player.step();
        for (int expected : new int[] {1, 0, -1}) {
            list.itemsRemoved(list.indexOf(selected()), 1);
            assertThat(player.events().selected()).isNull();
            player.step();
            assertThat(list.indexOf(player.events().selected())).isEqualTo(expected);
        }
    }

    @Test
    void keysMoveTheSelectionByPagesToTheEndsAndInOrder() {
        VirtualList list = list(MILLION);
        list.selectItem(0);
        player.step();
        List<Integer> visited = new ArrayList<>();
        for (Key key : List.of(Key.PAGE_DOWN, Key.PAGE_DOWN, Key.TAB, Key.END, Key.UP, Key.PAGE_UP, Key.HOME)) {
            assertThat(player.tap(key)).isTrue();
            visited.add(list.indexOf(selected()));
            assertInViewWithItsRing(list, selected());
        }
        assertThat(visited).containsExactly(5, 10, 11, MILLION - 1, MILLION - 2, MILLION - 7, 0);

        list.selectItem(500);
        player.step();
        for (int expected = 499; expected > 470; expected--) {
            player.tap(Key.TAB, KeyEvent.SHIFT);
            assertThat(list.indexOf(selected())).isEqualTo(expected);
        }
    }

    @Test
    void aGridIsNavigatedByColumnsAndKeepsItsPlaceWhenItReflows() {
        VirtualGrid grid = VirtualGrid.create(screen, "Grid", this::button);
        grid.setItemCount(MILLION + 1);
        grid.selectItem(1);
        player.step();
        assertThat(grid.columns()).isEqualTo(4);
        for (int i = 0; i < 20; i++) {
            player.move(MoveDirection.DOWN);
        }
        player.move(MoveDirection.RIGHT);
        player.tap(Key.PAGE_DOWN);
        assertThat(grid.indexOf(selected())).isEqualTo(23 * 4 + 2);

        int first = grid.firstVisibleIndex();
        float top = topIn(grid, row(grid, first));
        grid.node().setWidth(520);
        player.step();
        assertThat(grid.columns()).isEqualTo(7);
        assertThat(topIn(grid, row(grid, first))).isEqualTo(top);
    }

    @Test
    void theLargestCountWorks() {
        VirtualGrid grid = VirtualGrid.create(screen, "Grid", this::button);
        grid.setPadding(Padding.NONE);
        grid.setItemCount(Integer.MAX_VALUE);
        grid.selectItem(Integer.MAX_VALUE - 1);
        player.step();
        assertThat(bottomIn(grid, selected())).isZero();
        assertThatThrownBy(() -> grid.itemsInserted(0, 1)).hasMessageContaining("cannot add 1 items");
    }

    @Test
    void moreItemsMayBeLoadedFromAScrollListener() {
        VirtualList list = list(20);
        list.onScrolled(() -> {
            if (list.isAtEnd()) {
                list.itemsInserted(list.itemCount(), 20);
            }
        });
        list.scrollToEnd();
        ui.update(0);
        assertThat(list.itemCount()).isEqualTo(40);
        assertIdle();
    }

    @Test
    void badEditsAreRefusedAndChangeNothing() {
        VirtualList list = list(10);
        list.setRowHeights(index -> index < 10 ? 30 : Double.NaN);
        assertThatThrownBy(() -> list.itemsRemoved(8, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.itemsInserted(11, 1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.scrollTo(10)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.setItemCount(-1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> list.setRowHeight(0)).hasMessageContainingAll("height", "/List");
        assertThatThrownBy(() -> list.itemsInserted(10, 1)).hasMessageContainingAll("height", "NaN");
        ui.update(0);
        assertThat(list.contentSize(VERTICAL)).isEqualTo(10 * 34 + 12);
    }

    @Test
    void aFaultyAdapterIsReportedAndTheFrameGoesOn() {
        List<Problem> problems = stage.expectProblems();
        VirtualList.create(screen, "Childless", content -> index -> {}).setItemCount(5);
        VirtualList list = VirtualList.create(screen, "List", content -> {
            Node row = content.createChild("Row");
            return index -> {
                if (index == 1) {
                    Objects.requireNonNull(row.componentInParent(VirtualList.class))
                            .itemsRemoved(0, 1);
                }
            };
        });
        list.setItemCount(5);
        player.step(0.1f);

        assertThat(problems).hasSize(2);
        assertThat(problems.get(0).cause()).hasMessageContaining("must add one child");
        assertThat(problems.get(1).message()).contains("failed to bind item 1");
        assertThat(list.rowOf(4)).isNotNull();
    }

    @Test
    void aRowThatIsDestroyedIsReplaced() {
        VirtualList list = list(10);
        ui.update(0);
        row(list, 1).destroy();
        ui.update(0);
        assertThat(topIn(list, row(list, 1))).isEqualTo(48);
    }

    @Test
    void aListenerInARowAsksForItsItemWithoutTheView() {
        List<Integer> bought = new ArrayList<>();
        VirtualList shop = VirtualList.create(screen, "shop", content -> {
            Node row = Widgets.row(content, "row", 8);
            Button buy = Button.create(row, "Buy");
            buy.onClick(() -> bought.add(VirtualView.itemAt(buy.node())));
            return index -> {};
        });
        shop.setItemCount(1000);
        shop.selectItem(700);
        player.step();

        player.submit();

        assertThat(bought).containsExactly(700);
        assertThat(VirtualView.itemAt(shop.node())).isEqualTo(-1);
    }

    private static Node row(VirtualView view, int index) {
        return Objects.requireNonNull(view.rowOf(index), "Item " + index + " has no row");
    }

    private VirtualList list(int count) {
        VirtualList list = VirtualList.create(screen, "List", this::button);
        list.setItemCount(count);
        return list;
    }

    private IntConsumer button(Node content) {
        VirtualView view = Objects.requireNonNull(content.componentInParent(VirtualView.class));
        Button button = Button.create(content, "");
        button.onClick(() -> clicks.add(view.indexOf(button.node())));
        return button.label()::setNumber;
    }

    private VirtualList chat(int count, float estimate) {
        VirtualList chat = VirtualList.create(screen, "Chat", content -> {
            Text line = Widgets.label(content, "");
            return index -> line.setText(messages.get(index));
        });
        chat.setMeasuredRowHeights(estimate);
        messages.clear();
        for (int i = 0; i < count; i++) {
            say(chat, i);
        }
        return chat;
    }

    private void say(VirtualList chat, int number) {
        messages.add(number + LONG_MESSAGE.repeat(number % 3));
        chat.itemsInserted(messages.size() - 1, 1);
    }
}
