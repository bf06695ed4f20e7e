package dev.gesso.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.VirtualList;
import dev.gesso.event.Key;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TreeTest extends InspectorFixture {
    @Test
    void listsTheApplicationAndFollowsItsChanges() {
        Node first = image(screen, "first");
        Node second = screen.createChild("second");
        inspector.select(first);
        assertThat(names()).containsExactly("Canvas", "first", "second");
        assertThat(column("Tree", "Kind")).containsExactly("Canvas", "Image", "");

        second.setAsFirstSibling().setName("<b>renamed");
        screen.createChild("third");
        first.destroy();

        assertThat(names()).containsExactly("Canvas", "<b>renamed", "third");
        assertThat(inspector.selected()).isNull();
    }

    @Test
    void clicksAndArrowsWalkAndFold() {
        Node parent = screen.createChild("parent");
        Node child = parent.createChild("child");
        inspector.select(parent);
        user.click(row(1));

        user.tap(Key.RIGHT);
        user.tap(Key.DOWN);
        assertThat(inspector.selected()).isSameAs(child);
        user.tap(Key.LEFT);
        user.tap(Key.LEFT);
        assertThat(inspector.selected()).isSameAs(parent);
        assertThat(names()).containsExactly("Canvas", "parent");

        user.click(Objects.requireNonNull(row(0).find("Fold")));
        assertThat(names()).containsExactly("Canvas");
    }

    @Test
    void aHundredThousandNodesTakeAScreenfulOfRowsThatStayPut() {
        for (int i = 0; i < 100_000; i++) {
            screen.createChild("n" + i);
        }
        inspector.select(screen.child(70_000));
        List<String> before = names();
        assertThat(before).contains("n70000");
        assertThat(list().itemCount()).isEqualTo(100_001);
        assertThat(list().content().childCount()).isLessThan(40);

        screen.child(3).destroy();
        screen.child(4).destroy();
        screen.createChild("last");

        assertThat(names()).isEqualTo(before);
        assertThat(list().itemCount()).isEqualTo(100_000);
    }

    @Test
    void theDeepestNodeIsRevealedWithRoomForItsName() {
        Node node = screen;
        while (node.depth() < Node.MAX_DEPTH) {
            node = node.createChild("d" + node.depth());
        }
        inspector.select(node);

        assertThat(names()).endsWith(node.name());
        assertThat(Objects.requireNonNull(row(Node.MAX_DEPTH - 1).find("Name")).width())
                .isGreaterThan(100);
    }

    @Test
    void theRowsMatchTheTreeAfterRandomEdits() {
        Random random = new Random(7);
        List<Node> nodes = new ArrayList<>(List.of(screen));
        for (int step = 0; step < 600; step++) {
            nodes.removeIf(Node::isDestroyed);
            Node node = nodes.get(random.nextInt(nodes.size()));
            Node other = nodes.get(random.nextInt(nodes.size()));
            int edit = random.nextInt(12);
            if (edit < 7 || node == screen) {
                nodes.add(node.createChild("n" + step));
            } else if (edit == 7) {
                node.destroy();
            } else if (edit == 8 && !other.isChildOf(node)) {
                node.setParent(other);
            } else if (edit == 9) {
                list().setPosition(random.nextInt(600));
            } else {
                inspector.select(node);
                assertThat(names()).contains(node.name());
            }
            user.step();
            if (step % 5 == 0) {
                List<String> all = new ArrayList<>();
                flatten(screen, all);
                assertThat(all).containsSubsequence(names());
            }
        }
    }

    private static void flatten(Node node, List<String> names) {
        names.add(node.name());
        for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
            flatten(child, names);
        }
    }

    private VirtualList list() {
        return user.find("Tree", VirtualList.class);
    }

    private Node row(int index) {
        return Objects.requireNonNull(list().rowOf(index));
    }

    private List<String> names() {
        return column("Tree", "Name");
    }
}
