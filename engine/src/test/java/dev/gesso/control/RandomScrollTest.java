package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.ScrollView.ScrollbarVisibility;
import dev.gesso.graphic.Image;
import dev.gesso.layout.AspectRatioFitter;
import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.testing.Stage;
import dev.gesso.testing.TreeState;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A view that has followed each of some edits equals one that got them all before its first frame. */
class RandomScrollTest {
    private static final List<AnchorPreset> ANCHORS = List.of(AnchorPreset.values());
    private static final List<ScrollbarVisibility> VISIBILITIES = List.of(
            ScrollbarVisibility.PERMANENT,
            ScrollbarVisibility.AUTO_HIDE,
            ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT,
            ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT);

    private enum Kind {
        MAP,
        PICTURE,
        STORY,
        GRID,
        CHAT
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("gesso.seeds", 50));
    }

    /** Adds an unthemed view of 200 by 200 that scrolls both ways. */
    static ScrollRect viewWithBars(Node parent) {
        Node node = parent.createChild("View").setSize(200, 200);
        Node viewport = node.createChild("Viewport").snapTo(AnchorPreset.STRETCH);
        viewport.add(new Image());
        viewport.add(new RectMask2D());
        ScrollRect view = node.add(new ScrollRect(viewport.createChild("Content")));
        view.setScrollbar(Axis.HORIZONTAL, Scrollbar.create(node, Direction.LEFT_TO_RIGHT));
        view.setScrollbar(Axis.VERTICAL, Scrollbar.create(node, Direction.BOTTOM_TO_TOP));
        view.scrollbar(Axis.HORIZONTAL).node().snapTo(AnchorPreset.BOTTOM_STRETCH);
        view.scrollbar(Axis.VERTICAL).node().snapTo(AnchorPreset.STRETCH_RIGHT);
        return view;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anEditedViewEqualsANewOne(int seed) {
        Random random = new Random(seed);
        Kind kind = Kind.values()[seed % Kind.values().length];
        Scene edited = new Scene(kind);
        List<Consumer<Scene>> edits = new ArrayList<>();
        for (int step = 0; step < 12; step++) {
            boolean hidden = random.nextInt(5) == 0;
            edited.view.node().setActive(!hidden);
            edits.add(edit(kind, random));
            edits.get(step).accept(edited);
            if (hidden) {
                edited.stage.frame();
                edited.view.node().setActive(true);
            }
            edited.stage.frame();
            assertThat(edited.stage.ui.needsFrame()).as("at step %d", step).isFalse();

            Scene fresh = new Scene(kind);
            edits.forEach(edit -> edit.accept(fresh));
            for (Axis axis : Axis.values()) {
                fresh.view.setPosition(axis, edited.view.position(axis));
            }
            fresh.stage.frame();
            if (edited.movedByHand) {
                fresh.takeUnroundedPlaceOf(edited);
            }
            TreeState.assertSame(edited.state(), fresh.state());
            fresh.stage.ui.close();
        }
        edited.stage.ui.close();
    }

    private static Consumer<Scene> edit(Kind kind, Random random) {
        // Near the view's size, where a bar's room decides.
        float x = random.nextInt(4) == 0 ? 50 + random.nextInt(600) : 170 + random.nextInt(50);
        float y = random.nextInt(4) == 0 ? 50 + random.nextInt(600) : 170 + random.nextInt(50);
        int number = random.nextInt(1000);
        Axis axis = random.nextInt(3) == 0 ? Axis.HORIZONTAL : Axis.VERTICAL;
        return switch (random.nextInt(kind == Kind.MAP ? 13 : 8)) {
            case 0 -> scene -> scene.view.node().setSize(x, y);
            case 1 -> scene -> scene.view.setScrollbarVisibility(axis, VISIBILITIES.get(number % 4), number % 3 * 8);
            case 2 -> scene -> scene.stage.canvas.setScaleFactor(1 + number % 4 * 0.25f);
            case 3 -> scene -> scene.view.setPosition(axis, kind == Kind.CHAT ? 0 : number);
            case 4 -> scene -> scene.view.scrollbar(Axis.VERTICAL).node().setWidth(8 + number % 20);
            case 5, 6, 7 -> scene -> scene.fill(x, y, number);
            case 8 -> scene -> scene.view.content().setLocalScale(x / 200, number % 2 == 0 ? y / 200 : -1);
            case 9 -> scene -> scene.moveByHand(x - 200, y - 200);
            case 10 -> scene -> scene.view.content().setPivot(number % 3 * 0.5f, number % 5 * 0.25f);
            case 11 -> scene -> scene.view.content().setAnchors(ANCHORS.get(number % ANCHORS.size()));
            default -> scene -> scene.view.viewport().setOffsets(number % 5, number % 7, -1 - number % 6, -number % 4);
        };
    }

    private static final class Scene {
        final Stage stage = new Stage();
        final Kind kind;
        final ScrollView view;
        String message = "";
        boolean movedByHand;

        Scene(Kind kind) {
            this.kind = kind;
            view = switch (kind) {
                case MAP, PICTURE -> viewWithBars(stage.screen);
                case STORY -> ScrollRect.create(stage.screen, "Story");
                case GRID ->
                    VirtualGrid.create(stage.screen, "Bag", content -> {
                        content.createChild("Cell");
                        return index -> {};
                    });
                case CHAT ->
                    VirtualList.create(stage.screen, "Chat", content -> {
                        Text line = Widgets.label(content, "");
                        return index -> line.setText(message);
                    });
            };
            view.node().setSize(200, 200);
            for (Axis axis : Axis.values()) {
                view.setScrollbarVisibility(axis, ScrollbarVisibility.AUTO_HIDE_AND_EXPAND_VIEWPORT, 16);
            }
            if (kind == Kind.PICTURE) {
                view.content()
                        .snapTo(AnchorPreset.TOP_STRETCH)
                        .add(new AspectRatioFitter(AspectRatioFitter.AspectMode.WIDTH_CONTROLS_HEIGHT, 1));
            } else if (kind == Kind.STORY) {
                Widgets.label(view.content(), "");
            } else if (view instanceof VirtualList list) {
                list.setMeasuredRowHeights(50);
            }
        }

        void moveByHand(float x, float y) {
            movedByHand = true;
            view.content().setAnchoredPosition(x, y);
        }

        /** Only content that the view has placed is on whole pixels. */
        void takeUnroundedPlaceOf(Scene other) {
            Vector2f place = other.view.content().anchoredPosition(new Vector2f());
            assertThat(view.content().anchoredPosition(new Vector2f()).equals(place, 0.501f))
                    .isTrue();
            view.content().setAnchoredPosition(place);
            stage.frame();
        }

        void fill(float x, float y, int number) {
            Node content = view.content();
            switch (kind) {
                case MAP -> content.setSizeDelta(x, y);
                case PICTURE -> content.component(AspectRatioFitter.class).setAspectRatio(x / y);
                case STORY -> content.child(0).component(Text.class).setText("rope and torch ".repeat(8 + number % 12));
                case GRID -> {
                    ((VirtualGrid) view).setCellSize(x / 4, y / 4);
                    ((VirtualGrid) view).setItemCount(4 + number % 12);
                }
                case CHAT -> {
                    message = "rope and torch ".repeat(1 + number % 3);
                    ((VirtualList) view).setItemCount(3 + number % 7);
                }
            }
        }

        /** Leaves out what depends on which rows a virtual view has had: its spare ones, and the heights that it knows. */
        List<String> state() {
            List<String> lines = new ArrayList<>(TreeState.of(view.node()));
            lines.removeIf(line -> line.contains("/Content/") && view instanceof VirtualView);
            lines.removeIf(line -> line.contains("/Handle") && kind == Kind.CHAT);
            if (kind != Kind.CHAT) {
                lines.add("range "
                        + new Vector2f(
                                (float) view.maxPosition(Axis.HORIZONTAL), (float) view.maxPosition(Axis.VERTICAL)));
            }
            return lines;
        }
    }
}
