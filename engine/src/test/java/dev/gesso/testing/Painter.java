package dev.gesso.testing;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;
import java.util.function.Consumer;

/** A graphic whose mesh comes from a lambda. */
public final class Painter extends Graphic {
    private Consumer<VertexHelper> paint;

    public Painter(Consumer<VertexHelper> paint) {
        this.paint = paint;
    }

    public void repaint(Consumer<VertexHelper> newPaint) {
        paint = newPaint;
        setVerticesDirty();
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        paint.accept(mesh);
    }
}
