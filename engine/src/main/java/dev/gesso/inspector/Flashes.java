package dev.gesso.inspector;

import dev.gesso.color.Colors;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** One mesh that frames each graphic which has rebuilt lately: amber for a mesh, and green for a material alone. */
final class Flashes extends Graphic {
    /** More would tell the eye nothing, and slow the frames that are being studied. */
    static final int MOST = 2_000;

    private static final float FADE_SECONDS = 0.5f;
    private static final float STEP_SECONDS = 1 / 40f;

    private static final class Flash {
        @Nullable Graphic graphic;

        double litAt;
        double meshAt;
    }

    private final IdentityHashMap<Graphic, Flash> byGraphic = new IdentityHashMap<>();

    /** Those that are lit come first, and the rest are spare. */
    private final List<Flash> flashes = new ArrayList<>();

    private final Projection projection = new Projection();
    private int lit;
    private double drawnAt = Double.NEGATIVE_INFINITY;

    Flashes() {
        setRaycastTarget(false);
    }

    void light(Graphic graphic, boolean mesh) {
        Flash flash = byGraphic.get(graphic);
        if (flash == null) {
            if (lit == MOST) {
                return;
            }
            if (lit == flashes.size()) {
                flashes.add(new Flash());
            }
            flash = flashes.get(lit++);
            flash.graphic = graphic;
            flash.meshAt = Double.NEGATIVE_INFINITY;
            byGraphic.put(graphic, flash);
        }
        flash.litAt = ui().time();
        flash.meshAt = mesh ? flash.litAt : flash.meshAt;
    }

    boolean areLit() {
        return lit > 0;
    }

    /** Fades the flashes if a step is due, and returns whether it was. */
    boolean advance() {
        double now = ui().time();
        if (lit == 0 || (now - drawnAt < STEP_SECONDS && ui().deltaTime() > 0)) {
            return false;
        }
        for (int i = lit - 1; i >= 0; i--) {
            Flash flash = flashes.get(i);
            Graphic graphic = Objects.requireNonNull(flash.graphic);
            // However slow the frames are, each flash is drawn once.
            if ((now - flash.litAt >= FADE_SECONDS && flash.litAt <= drawnAt) || !graphic.isActiveAndEnabled()) {
                byGraphic.remove(graphic);
                flash.graphic = null;
                Collections.swap(flashes, i, --lit);
            }
        }
        drawnAt = now;
        setVerticesDirty();
        return true;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        for (int i = 0; i < lit; i++) {
            Flash flash = flashes.get(i);
            float strength = Math.max(0.15f, 1 - (float) (drawnAt - flash.litAt) / FADE_SECONDS);
            int color = flash.litAt - flash.meshAt < FADE_SECONDS ? Looks.AMBER : Looks.GREEN;
            Graphic graphic = Objects.requireNonNull(flash.graphic);
            if (graphic.isActiveAndEnabled()
                    && graphic.node().isShown()
                    && projection.from(graphic.node()).projectRect(graphic.node())) {
                Vector2f min = projection.min;
                Vector2f max = projection.max;
                mesh.addQuad(min.x, min.y, max.x, max.y, Colors.withAlpha(color, 0.14f * strength));
                addFrame(mesh, min.x - 1, min.y - 1, max.x + 1, max.y + 1, 1, Colors.withAlpha(color, strength));
            }
        }
    }

    /** Adds a line along the inside of a rect. */
    static void addFrame(VertexHelper mesh, float xMin, float yMin, float xMax, float yMax, float width, int color) {
        mesh.addQuad(xMin, yMin, xMax, yMin + width, color);
        mesh.addQuad(xMin, yMax - width, xMax, yMax, color);
        mesh.addQuad(xMin, yMin + width, xMin + width, yMax - width, color);
        mesh.addQuad(xMax - width, yMin + width, xMax, yMax - width, color);
    }
}
