package dev.gesso.inspector;

import dev.gesso.control.VirtualList;
import dev.gesso.frame.BreakReason;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.BatchInfo;
import dev.gesso.scene.FrameStatistics;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists the application's batches, each with why it broke from the one before and the graphic that it starts with. */
final class BatchList {
    private static final float HEADING_HEIGHT = 30;
    private static final float ROW_HEIGHT = 38;

    /** The heading and three rows. */
    static final float LEAST_HEIGHT = HEADING_HEIGHT + 3 * ROW_HEIGHT;

    private static final float TEXT_LEFT = 44;

    /** About as many characters as fit a row. */
    private static final int PATH_LENGTH = 40;

    private final Node area;
    private final Choices choices;
    private final VirtualList list;
    private List<BatchInfo> shown = List.of();
    private @Nullable List<BatchInfo> latest;
    private int countWithOwn = -1;
    private boolean wanted;

    BatchList(Node area, Choices choices) {
        this.area = area;
        this.choices = choices;
        Looks.rule(area, AnchorPreset.TOP_STRETCH);
        Node heading = Looks.at(area, "Heading", Looks.MARGIN, 0, Looks.INNER_WIDTH, HEADING_HEIGHT);
        Looks.text(heading, "Batches", Looks.BOLD, Looks.TEXT);
        Looks.text(Looks.fill(heading, "Hint", 0, 0), "why each broke, and where", Looks.SMALL_RIGHT, Looks.FAINT);
        list = Looks.list(Looks.fill(area, "List", HEADING_HEIGHT, 0), ROW_HEIGHT, Row::new);
    }

    /** Returns how many there are, or NaN until a renderer has taken a frame. */
    float count() {
        return latest == null ? Float.NaN : latest.size();
    }

    /** Explains a captured frame's batches if the list is in view or their number has changed, and returns whether they differ. */
    boolean read() {
        FrameStatistics statistics = area.ui().statistics();
        if (!wanted && statistics.batches() == countWithOwn) {
            return false;
        }
        wanted = false;
        countWithOwn = statistics.batches();
        List<BatchInfo> before = latest;
        latest = statistics.explainBatches().stream()
                .filter(batch ->
                        batch.firstGraphic() == null || batch.firstGraphic().canvas() != area.canvas())
                .toList();
        return !latest.equals(before);
    }

    void refresh() {
        wanted = true;
        shown = Objects.requireNonNullElse(latest, shown);
        if (shown.size() == list.itemCount()) {
            list.itemsChanged(0, shown.size());
        } else {
            list.setItemCount(shown.size());
        }
    }

    private static String explain(BreakReason reason, Graphic first) {
        Material material = first.canvasRenderer().material();
        return switch (reason) {
            case FIRST -> "The first";
            case CANVAS_MODE -> "Another canvas mode";
            case SHADER ->
                material.shaders().isEmpty()
                        ? "Back to the default shader"
                        : material.shaders().stream()
                                .map(MaterialShader::name)
                                .collect(Collectors.joining(" + ", "Shader: ", ""));
            case BLEND_MODE -> "Blend mode: " + material.blendMode().name().toLowerCase(Locale.ROOT);
            case MATERIAL_TEXTURES -> "Other material textures";
            case TEXTURE_SLOTS -> "Out of texture slots";
        };
    }

    private final class Row extends NodeLink {
        private final Text number;
        private final Text reason;
        private final Text path;

        Row(Node row) {
            super(row, BatchList.this.choices);
            float width = Looks.WIDTH - Looks.MARGIN - TEXT_LEFT;
            number = Looks.text(Looks.at(row, "Number", 0, 3, TEXT_LEFT - 12, 17), "", Looks.SMALL_RIGHT, Looks.FAINT);
            reason = Looks.text(Looks.at(row, "Reason", TEXT_LEFT, 3, width, 17), "", Looks.FONT, Looks.TEXT);
            path = Looks.text(Looks.at(row, "Path", TEXT_LEFT, 19, width, 16), "", Looks.SMALL, Looks.MUTED);
        }

        @Override
        void bind(int index) {
            BatchInfo batch = shown.get(index);
            Graphic first = batch.firstGraphic();
            number.setNumber(index + 1L);
            if (first == null || first.isDestroyed()) {
                link(null);
                reason.setText("");
                path.setText("Destroyed since");
            } else {
                link(first.node());
                reason.setText(Looks.shorten(explain(batch.reason(), first)));
                path.setText(Looks.shorten(endOfPath(first.node())));
            }
        }

        private static String endOfPath(Node node) {
            String path = node.name();
            for (Node above = node.parent(); above != null && above.depth() > 0; above = above.parent()) {
                if (path.length() + above.name().length() >= PATH_LENGTH) {
                    return "… / " + path;
                }
                path = above.name() + " / " + path;
            }
            return path;
        }
    }
}
