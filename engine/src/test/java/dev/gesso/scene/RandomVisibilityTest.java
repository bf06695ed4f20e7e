package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Groups of every size, within each other, are hidden and shown while they and their neighbours are edited. */
class RandomVisibilityTest {
    private static final Material ADDED = Material.of(BlendMode.ADDITIVE);

    private static final class Watcher extends UIBehaviour implements VisibilityListener {
        boolean visible;

        @Override
        protected void onEnable() {
            visible = node().isVisibleInHierarchy();
        }

        @Override
        public void onVisibilityChanged() {
            assertThat(node().isVisibleInHierarchy()).isNotEqualTo(visible);
            visible = !visible;
        }
    }

    private final Stage stage = new Stage();
    private final List<Node> groups = new ArrayList<>();
    private final List<Watcher> watchers = new ArrayList<>();
    private SplittableRandom random;
    private long kinds;

    @ParameterizedTest
    @MethodSource("dev.gesso.scene.RandomOrderTest#seeds")
    void thePictureRaycastsAndListenersFollow(long seed) {
        random = new SplittableRandom(seed);
        kinds = seed % 3;
        for (int frame = 0; frame < 120; frame++) {
            for (int edits = random.nextInt(random.nextInt(4) == 0 ? 20 : 4); edits > 0; edits--) {
                groups.removeIf(Node::isDestroyed);
                while (groups.size() < 10) {
                    addGroup();
                }
                edit(pick(groups), pick(groups));
            }
            stage.checkedFrame();
            float x = 960 + random.nextInt(-60, 400) + 0.5f;
            assertThat(GraphicRaycaster.of(stage.ui).raycastAll(x, 540, new ArrayList<>()))
                    .isEqualTo(NaiveRaycast.frontToBack(stage.ui).stream()
                            .filter(graphic -> NaiveRaycast.isHit(graphic, x, 540))
                            .toList());
            watchers.removeIf(Watcher::isDestroyed);
            assertThat(watchers)
                    .filteredOn(Watcher::isActiveAndEnabled)
                    .allMatch(watcher -> watcher.visible == watcher.node().isVisibleInHierarchy());
        }
    }

    private void edit(Node group, Node other) {
        Node child = group.childCount() == 0 ? addLeaf(group) : group.child(random.nextInt(group.childCount()));
        switch (random.nextInt(16)) {
            case 0, 1, 2 -> group.setVisible(random.nextInt(3) > 0);
            case 3, 4 -> child.setVisible(!child.isVisibleSelf());
            case 5 -> {
                int hiddenInTen = random.nextInt(3) * 4 + 1;
                for (Node each = group.firstChild(); each != null; each = each.nextSibling()) {
                    each.setVisible(random.nextInt(10) >= hiddenInTen);
                }
            }
            case 6 -> addLeaf(group).setSiblingIndex(random.nextInt(group.childCount()));
            case 7 -> (random.nextInt(4) == 0 ? group : child).destroy();
            case 8 -> group.setActive(random.nextInt(4) > 0);
            case 9 -> group.setParent(other.isChildOf(group) ? stage.screen : other);
            case 10 -> child.setParent(other.isChildOf(child) ? stage.screen : other);
            case 11 -> group.setSiblingIndex(random.nextInt(group.parent().childCount()));
            case 12 -> {
                Canvas canvas = group.ownCanvas() == null ? group.add(new Canvas()) : group.ownCanvas();
                canvas.setOverrideSorting(random.nextBoolean());
                canvas.setEnabled(random.nextInt(5) > 0);
            }
            case 13 -> watchers.add(child.add(new Watcher()));
            case 14 -> groups.forEach(each -> each.setActive(true).setVisible(true));
            default -> {
                if (child.graphic() instanceof Text text) {
                    text.setText("abcdef".substring(random.nextInt(7)));
                } else if (child.graphic() != null) {
                    child.graphic().canvasRenderer().setCulled(random.nextInt(3) == 0);
                }
            }
        }
    }

    private void addGroup() {
        Node group = addLeaf(groups.isEmpty() || random.nextBoolean() ? stage.screen : pick(groups));
        for (int count = random.nextInt(random.nextBoolean() ? 8 : 90); count > 0; count--) {
            addLeaf(group);
        }
        groups.add(group);
    }

    private Node addLeaf(Node parent) {
        Node node = parent.createChild("leaf").setAnchoredPosition(random.nextInt(100), 0);
        int kind = random.nextInt(30);
        if (kinds > 0 && kind < 3) {
            node.add(new Text("abc"));
        } else if (kind < 26) {
            node.add(new Image()).setMaterial(kinds > 1 && kind == 3 ? ADDED : Material.DEFAULT);
        }
        return node;
    }

    private Node pick(List<Node> nodes) {
        return nodes.get(random.nextInt(nodes.size()));
    }
}
