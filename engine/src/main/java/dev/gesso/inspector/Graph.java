package dev.gesso.inspector;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.Node;
import java.util.List;

/** A bar for each of the latest frames, the newest on the right, stacked from some series. */
final class Graph extends MaskableGraphic {
    /** One series and its colour. */
    record Band(FrameHistory.Series series, int color) {}

    private final FrameHistory.Series total;
    private final List<Band> bands;
    private final float leastCeiling;
    private float ceiling;

    Graph(FrameHistory.Series total, List<Band> bands, float leastCeiling) {
        this.total = total;
        this.bands = bands;
        this.leastCeiling = leastCeiling;
        ceiling = leastCeiling;
        setRaycastTarget(false);
    }

    /**
     * Redraws the bars, and returns the figure at the top. That is the least ceiling doubled until it holds the peak, or four times
     * the mean if a spike would flatten the rest.
     */
    float refresh() {
        float wanted = Math.min(total.peak(), 4 * total.mean());
        ceiling = leastCeiling;
        while (ceiling < wanted) {
            ceiling *= 2;
        }
        setVerticesDirty();
        return ceiling;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        Node rect = node();
        float pitch = rect.width() / FrameHistory.FRAMES;
        float middle = rect.yMin() + rect.height() / 2;
        mesh.addQuad(rect.xMin(), middle, rect.xMax(), middle + 1, Looks.RAISED);
        for (int age = 0; age < FrameHistory.FRAMES; age++) {
            float right = rect.xMax() - age * pitch;
            float bottom = rect.yMin();
            for (int i = 0; i < bands.size() && !Float.isNaN(total.get(age)); i++) {
                Band band = bands.get(i);
                float top = Math.min(rect.yMax(), bottom + rect.height() * band.series.get(age) / ceiling);
                mesh.addQuad(right - pitch, bottom, right, top, band.color);
                bottom = top;
            }
            if (total.get(age) > ceiling) {
                mesh.addQuad(right - pitch, rect.yMax() - 3, right, rect.yMax(), Looks.RED);
            }
        }
    }
}
