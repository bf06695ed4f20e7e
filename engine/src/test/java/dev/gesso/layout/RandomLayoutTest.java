package dev.gesso.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.layout.ContentSizeFitter.FitMode;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Caches never show: a tree that is laid out after every edit ends as one that is laid out once. */
class RandomLayoutTest {
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("gesso.seeds", 200));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void layingOutAfterEachEditEqualsLayingOutOnce(int seed) {
        assertSameRects(edited(seed, true), edited(seed, false));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void soDoesAListOfFittedRows(int seed) {
        assertSameRects(fittedRows(seed, true), fittedRows(seed, false));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void soDoesOneGroupOfManyChildrenThatComeGoAndMove(int seed) {
        assertSameRects(shuffled(seed, true), shuffled(seed, false));
    }

    private static Node shuffled(int seed, boolean updateAfterEach) {
        Random random = new Random(seed);
        Stage stage = new Stage();
        Node group = stage.screen.createChild("group").setSize(300, 300);
        group.add(seed % 3 == 0 ? new VerticalLayoutGroup() : randomGrid(random))
                .setChildAlignment(random.nextBoolean() ? TextAnchor.UPPER_LEFT : TextAnchor.MIDDLE_CENTER);
        for (int step = 0, steps = 20 + random.nextInt(80); step < steps; step++) {
            Node child = group.childCount() == 0 ? null : group.child(random.nextInt(group.childCount()));
            switch (child == null ? 0 : random.nextInt(14)) {
                case 5 -> child.destroy();
                case 6 -> child.setActive(!child.isActiveSelf());
                case 7, 8 -> child.setSiblingIndex(random.nextInt(group.childCount()));
                case 9 -> {
                    int index = child.siblingIndex();
                    child.setParent(stage.screen)
                            .setAnchoredPosition(7, 7)
                            .setParent(group)
                            .setSiblingIndex(index);
                }
                case 10 -> group.setSize(100 + random.nextInt(300), 100 + random.nextInt(300));
                case 11 -> child.component(LayoutElement.class).setMinSize(5, random.nextInt(30));
                case 12 -> group.setActive(random.nextInt(3) > 0);
                case 13 -> child.setAnchoredPosition(7, 7).setActive(false).setActive(random.nextBoolean());
                default -> group.createChild("n" + step).add(new LayoutElement().setMinSize(9, random.nextInt(30)));
            }
            if (random.nextInt(3) > 0 && updateAfterEach) {
                stage.frame();
            }
        }
        group.setActive(true);
        stage.frame();
        return group;
    }

    private static LayoutGroup randomGrid(Random random) {
        GridLayoutGroup grid = new GridLayoutGroup();
        grid.setCellSize(40, 25);
        grid.setStartAxis(random.nextBoolean() ? Axis.HORIZONTAL : Axis.VERTICAL);
        grid.setStartCorner(List.of(GridLayoutGroup.Corner.values()).get(random.nextInt(4)));
        grid.setConstraint(List.of(GridLayoutGroup.Constraint.values()).get(random.nextInt(3)), 1 + random.nextInt(6));
        return grid;
    }

    /** Groups that leave sizes to their children's fitters, mostly appended to. */
    private static Node fittedRows(int seed, boolean updateAfterEach) {
        Random random = new Random(seed);
        Stage stage = new Stage();
        List<Node> groups = new ArrayList<>(List.of(fittedGroup(stage.screen, random)));
        List<LayoutElement> leaves = new ArrayList<>();
        for (int step = 0; step < 60; step++) {
            Node group = groups.get(random.nextInt(groups.size()));
            int choice = random.nextInt(10);
            if (choice == 0) {
                groups.add(fittedGroup(group, random));
            } else if (choice < 6 || leaves.isEmpty()) {
                Node leaf = group.createChild("leaf");
                leaf.add(new ContentSizeFitter());
                leaves.add(leaf.add(new LayoutElement().setPreferredSize(20, 10)));
            } else if (choice == 6) {
                leaves.remove(random.nextInt(leaves.size())).node().destroy();
            } else {
                leaves.get(random.nextInt(leaves.size())).setPreferredSize(random.nextInt(40), random.nextInt(20));
            }
            if (random.nextInt(4) > 0 && updateAfterEach) {
                stage.frame();
            }
        }
        stage.frame();
        return groups.get(0);
    }

    private static Node fittedGroup(Node parent, Random random) {
        Node node = parent.createChild("group");
        HorizontalOrVerticalLayoutGroup line =
                node.add(random.nextBoolean() ? new HorizontalLayoutGroup() : new VerticalLayoutGroup());
        line.setChildControlSize(false, false);
        line.setChildAlignment(random.nextBoolean() ? TextAnchor.UPPER_LEFT : TextAnchor.MIDDLE_CENTER);
        node.add(new ContentSizeFitter());
        return node;
    }

    private static void assertSameRects(Node actual, Node expected) {
        assertThat(rectOf(actual)).as(actual.path()).containsExactly(rectOf(expected), within(0.02f));
        for (int i = 0; i < expected.childCount(); i++) {
            if (expected.child(i).isActiveSelf()) {
                assertSameRects(actual.child(i), expected.child(i));
            }
        }
    }

    private static float[] rectOf(Node node) {
        Vector3f position = node.localPosition(new Vector3f());
        return new float[] {position.x, position.y, node.width(), node.height()};
    }

    private static Node edited(int seed, boolean updateAfterEach) {
        Random random = new Random(seed);
        Stage stage = new Stage();
        Node root = stage.screen.createChild("root").setSize(400, 300);
        root.add(new VerticalLayoutGroup());
        root.add(new ContentSizeFitter(FitMode.UNCONSTRAINED, FitMode.PREFERRED_SIZE));
        List<Node> groups = new ArrayList<>(List.of(root));
        List<Node> nodes = new ArrayList<>();
        for (int step = 0; step < 80; step++) {
            Node group = groups.get(random.nextInt(groups.size()));
            if (nodes.isEmpty() || random.nextInt(5) < 2) {
                nodes.add(addChild(group, "n" + step, groups, random));
            } else {
                edit(nodes.get(random.nextInt(nodes.size())), group, random);
            }
            // A group that is off meanwhile must catch up.
            LayoutGroup resting = group.isDestroyed() ? null : group.component(LayoutGroup.class);
            if (step % 7 == 3 && resting != null && updateAfterEach) {
                resting.setEnabled(false);
                stage.frame();
                resting.setEnabled(true);
            }
            if (step % 20 == 10) {
                root.setWidth(100 + random.nextInt(500));
            }
            groups.removeIf(Node::isDestroyed);
            nodes.removeIf(Node::isDestroyed);
            // Some updates follow several edits.
            if (random.nextInt(4) > 0 && updateAfterEach) {
                stage.frame();
            }
        }
        stage.checkedFrame();
        return root;
    }

    private static Node addChild(Node parent, String name, List<Node> groups, Random random) {
        Node node = parent.createChild(name);
        node.add(new LayoutElement());
        switch (random.nextInt(8)) {
            case 0 -> node.add(new HorizontalLayoutGroup()).setSpacing(3);
            case 1 -> node.add(new VerticalLayoutGroup()).setChildForceExpand(false, false);
            case 2 -> node.add(new FlowLayoutGroup()).setSpacing(2, 4);
            case 3 -> node.add(new GridLayoutGroup()).setCellSize(40, 25);
            case 4, 5 -> node.add(new Text(words(random)));
            default -> node.component(LayoutElement.class).setPreferredSize(random.nextInt(90), random.nextInt(50));
        }
        if (node.component(LayoutGroup.class) != null) {
            groups.add(node);
        }
        return node;
    }

    private static void edit(Node node, Node group, Random random) {
        LayoutElement element = node.component(LayoutElement.class);
        Axis axis = random.nextBoolean() ? Axis.HORIZONTAL : Axis.VERTICAL;
        switch (random.nextInt(16)) {
            case 0 -> element.setMinSize(axis, random.nextInt(40));
            case 1 -> element.setPreferredSize(axis, random.nextBoolean() ? random.nextInt(120) : -1);
            case 2 -> element.setFlexibleSize(axis, random.nextInt(3));
            case 3 -> element.setMaxSize(axis, 40 + random.nextInt(100));
            case 4 -> node.setActive(!node.isActiveSelf());
            case 5 -> node.setAsFirstSibling();
            case 6 -> node.destroy();
            case 7 -> group.component(LayoutGroup.class).setPadding(Padding.all(random.nextInt(8)));
            case 8 -> group.component(LayoutGroup.class).setChildAlignment(TextAnchor.LOWER_RIGHT);
            case 9 -> node.setPivot(random.nextFloat(), random.nextFloat());
            case 10 -> node.setAnchoredPosition(5, 5).setSize(33, 44).markLayoutDirty();
            case 11 -> {
                if (group.component(LayoutGroup.class) instanceof HorizontalOrVerticalLayoutGroup line) {
                    line.setReverseArrangement(!line.reverseArrangement());
                }
            }
            case 12 -> node.setLocalScale(0.5f * (1 + random.nextInt(4)));
            case 13 -> {
                if (group.component(LayoutGroup.class) instanceof HorizontalOrVerticalLayoutGroup line) {
                    line.setChildScale(random.nextInt(4) > 0, random.nextInt(4) > 0);
                }
            }
            default -> {
                if (node.graphic() instanceof Text text) {
                    text.setText(words(random));
                } else if (group != node && !group.isChildOf(node)) {
                    node.setParent(group);
                }
            }
        }
    }

    private static String words(Random random) {
        return "some words ".repeat(1 + random.nextInt(6));
    }
}
