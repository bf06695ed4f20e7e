package dev.gesso.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Box;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Describes what a tree shows, one line for each active node, so that an edited tree can be compared with a new one. */
public final class TreeState {
    private TreeState() {}

    public static List<String> of(Node top) {
        List<String> lines = new ArrayList<>();
        for (Node node = top; node != null; node = node.nextWithin(top, showsChildren(node))) {
            if (node.isActiveSelf() && (node.graphic() == null || node.graphic().isEnabled())) {
                Vector3f[] corners = node.worldCorners();
                lines.add(node.path() + " " + point(corners[0]) + point(corners[2]) + paint(node.graphic()));
            }
        }
        return lines;
    }

    /** Fails at the first line that differs. */
    public static void assertSame(List<String> edited, List<String> fresh) {
        for (int i = 0; i < Math.min(edited.size(), fresh.size()); i++) {
            assertThat(edited.get(i)).isEqualTo(fresh.get(i));
        }
        assertThat(edited.size()).as("active nodes").isEqualTo(fresh.size());
    }

    private static boolean showsChildren(Node node) {
        return node.isActiveSelf()
                && (node.component(RectMask2D.class) == null || (node.width() > 0 && node.height() > 0));
    }

    /** Rounds off what the order of float operations leaves, away from the halves and quarters that sizes often end in. */
    private static String point(Vector3f point) {
        return "(" + Math.floor(point.x * 8 + 0.37) / 8 + ", " + Math.floor(point.y * 8 + 0.37) / 8 + ")";
    }

    private static String paint(Graphic graphic) {
        if (graphic == null) {
            return "";
        }
        String colors = " color %08X tint %08X alpha %.3f "
                .formatted(
                        graphic.color(),
                        graphic.canvasRenderer().color(),
                        graphic.canvasRenderer().inheritedAlpha());
        if (graphic instanceof Text text) {
            return colors + text.text() + " " + text.format();
        }
        return graphic instanceof Box box ? colors + box.style() : colors;
    }
}
