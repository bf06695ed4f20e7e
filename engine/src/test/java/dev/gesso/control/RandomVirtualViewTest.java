package dev.gesso.control;

import static dev.gesso.layout.Axis.VERTICAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.event.MoveDirection;
import dev.gesso.graphic.Image;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** After random scrolls and edits, the rows are where adding up all the items' heights puts them. */
class RandomVirtualViewTest extends ScrollFixture {
    private enum Shape {
        FIXED,
        GIVEN,
        MEASURED,
        GRID
    }

    private record Item(String name, int height) {}

    private final List<Item> items = new ArrayList<>();
    private int made;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("gesso.seeds", 24));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void rowsShowTheRightItemsInTheRightPlaces(int seed) {
        Random random = new Random(seed);
        Shape shape = List.of(Shape.values()).get(seed % Shape.values().length);
        VirtualView view = create(shape, random);
        view.setStickToEnd(random.nextBoolean());
        player.moveTo(player.centerOf(view.node()));
        for (int step = 0; step < 200; step++) {
            for (int edits = random.nextInt(3); edits >= 0; edits--) {
                act(view, random);
            }
            player.step();
            check(view, shape);
        }
        stage.checkedFrame();
    }

    private VirtualView create(Shape shape, Random random) {
        if (shape == Shape.GRID) {
            VirtualGrid grid = VirtualGrid.create(screen, "Grid", this::createRow);
            grid.setCellSize(50, 30);
            return grid;
        }
        VirtualList list = VirtualList.create(screen, "List", this::createRow);
        switch (shape) {
            case GIVEN -> list.setRowHeights(index -> items.get(index).height());
            case MEASURED -> list.setMeasuredRowHeights(5 + random.nextInt(200));
            default -> list.setRowHeight(30);
        }
        return list;
    }

    private IntConsumer createRow(Node content) {
        Node row = content.createChild("Row");
        row.add(new Image());
        row.add(new Selectable());
        LayoutElement size = row.add(new LayoutElement());
        return index -> {
            row.setName(items.get(index).name());
            size.setPreferredSize(VERTICAL, items.get(index).height());
        };
    }

    private void act(VirtualView view, Random random) {
        int at = random.nextInt(items.size() + 1);
        int most = random.nextInt(4) == 0 ? 700 : 4;
        int span = Math.min(items.size() - at, random.nextInt(most));
        Node selected = player.events().selected();
        Item chosen = selected == null ? null : items.get(view.indexOf(selected));
        switch (random.nextInt(12)) {
            case 0, 1 -> {
                List<Item> fresh = Stream.generate(() -> new Item("Item " + made++, 10 + random.nextInt(90)))
                        .limit(random.nextInt(most))
                        .toList();
                items.addAll(at, fresh);
                view.itemsInserted(at, fresh.size());
            }
            case 2, 3 -> {
                items.subList(at, at + span).clear();
                view.itemsRemoved(at, span);
            }
            case 4 -> {
                items.subList(at, at + span).replaceAll(item -> new Item(item.name(), 10 + random.nextInt(90)));
                view.itemsChanged(at, span);
            }
            case 5 -> player.events().scroll(0, random.nextInt(9) - 4);
            case 6 -> view.setNormalizedPosition(VERTICAL, random.nextInt(5) / 4.0);
            case 7 -> view.setVelocity(VERTICAL, random.nextInt(4000) - 2000);
            case 8 -> view.node().setSize(100 + random.nextInt(400), 20 + random.nextInt(600));
            case 9 -> view.setSpacing(random.nextInt(10));
            case 10 -> {
                player.events().move(List.of(MoveDirection.values()).get(random.nextInt(4)));
                return;
            }
            default -> {
                if (at < items.size()) {
                    view.selectItem(at);
                }
            }
        }
        if (chosen != null && player.events().selected() != null) {
            assertThat(items.get(view.indexOf(selected())).name()).isEqualTo(chosen.name());
        }
    }

    private void check(VirtualView view, Shape shape) {
        List<Node> shown = IntStream.range(0, view.content().childCount())
                .mapToObj(view.content()::child)
                .filter(Node::isActiveSelf)
                .toList();
        assertThat(shown.stream().map(view::indexOf).toList()).isSorted().doesNotHaveDuplicates();
        shown.forEach(row ->
                assertThat(row.name()).isEqualTo(items.get(view.indexOf(row)).name()));
        if (items.isEmpty()) {
            return;
        }
        int columns = view instanceof VirtualGrid grid ? grid.columns() : 1;
        double[] starts = new double[(items.size() + columns - 1) / columns + 1];
        for (int line = 0; line < starts.length - 1; line++) {
            starts[line + 1] = starts[line] + heightOf(line, shape) + view.spacing();
        }
        double offset = Math.rint(view.position()) - view.padding().top();
        if (shape == Shape.MEASURED) {
            // Rows above may never have been measured, so the first in view says where the others belong.
            int first = view.firstVisibleIndex();
            offset = starts[first] - topIn(view, Objects.requireNonNull(view.rowOf(first)));
        } else {
            assertThat(view.contentSize(VERTICAL))
                    .isCloseTo(starts[starts.length - 1] - view.spacing() + 16, within(1e-6));
        }
        for (int index = 0; index < items.size(); index++) {
            double top = starts[index / columns] - offset;
            int height = heightOf(index, shape);
            if (top + height > 0.01 && top < view.viewport().height() - 0.01) {
                Node row = Objects.requireNonNull(view.rowOf(index), "Item " + index + " has no row");
                assertThat((double) topIn(view, row)).isCloseTo(top, within(0.01));
                assertThat(row.height()).isEqualTo(height);
                assertThat(index).isBetween(view.firstVisibleIndex(), view.lastVisibleIndex());
            }
        }
        int inView = view.lastVisibleIndex() - view.firstVisibleIndex() + 1;
        assertThat(shown.size()).isLessThanOrEqualTo(2 * inView + 16 * columns);
    }

    private int heightOf(int index, Shape shape) {
        return shape == Shape.FIXED || shape == Shape.GRID
                ? 30
                : items.get(index).height();
    }
}
