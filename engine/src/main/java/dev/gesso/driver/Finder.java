package dev.gesso.driver;

import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks among the active nodes, and says what there is when it does not find exactly one. */
final class Finder {
    private static final int MOST_LISTED = 30;

    private Finder() {}

    static Node byPath(Node root, String pathEnd) {
        String end = pathEnd.startsWith("/") ? pathEnd : "/" + pathEnd;
        Predicate<Node> matches =
                node -> end.endsWith(node.name()) && node.path().endsWith(end);
        return only(root, "the path " + pathEnd, matches, Node::name);
    }

    static Node byText(Node root, String text) {
        return only(root, "the text \"" + text + "\"", node -> shows(node, text), Finder::textOf);
    }

    static boolean hasText(Node root, String text) {
        return below(root).anyMatch(node -> isPresent(node) && shows(node, text));
    }

    private static Node only(Node root, String wanted, Predicate<Node> test, Function<Node, String> describe) {
        List<Node> nodes = below(root).filter(Finder::isPresent).toList();
        List<Node> found = nodes.stream().filter(test).limit(MOST_LISTED).toList();
        if (found.size() > 1) {
            throw new AssertionError("Several nodes have " + wanted + ": " + found);
        }
        if (found.isEmpty()) {
            below(root).filter(test).findFirst().ifPresent(hidden -> {
                throw new AssertionError(hidden + " has " + wanted + ", but is " + absence(hidden));
            });
            Stream<String> others = nodes.stream().map(describe).filter(name -> !name.isEmpty());
            throw new AssertionError("No active node has " + wanted + ". There are: "
                    + others.distinct().limit(MOST_LISTED).toList());
        }
        return found.get(0);
    }

    static boolean isPresent(Node node) {
        return node.isActiveInHierarchy() && node.isVisibleInHierarchy();
    }

    /** Says why a node is not present. */
    static String absence(Node node) {
        return node.isActiveInHierarchy() ? "hidden" : "not active";
    }

    private static boolean shows(Node node, String text) {
        return node.graphic() instanceof Text && textOf(node).equals(text);
    }

    private static String textOf(Node node) {
        return node.graphic() instanceof Text text && text.isEnabled()
                ? text.text().toString()
                : "";
    }

    /** Returns a node's descendants, the shallowest first. */
    private static Stream<Node> below(Node root) {
        List<Node> nodes = new ArrayList<>(List.of(root));
        for (int i = 0; i < nodes.size(); i++) {
            for (Node child = nodes.get(i).firstChild(); child != null; child = child.nextSibling()) {
                nodes.add(child);
            }
        }
        return nodes.stream().skip(1);
    }
}
