package dev.gesso.scene;

import dev.gesso.internal.DrawData;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.material.Material;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.jspecify.annotations.Nullable;

/** Takes a {@link Graphic}'s mesh and paint from its overridable methods to the tables. {@link MeshLoop} is the short cut. */
final class RebuildSteps {
    private RebuildSteps() {}

    static MeshBuffer bufferOf(VertexHelper mesh) {
        return (MeshBuffer) mesh.storage();
    }

    /** Updates the mesh and then the paint, each if it is dirty and the graphic is not culled. */
    static void rebuild(Graphic graphic) {
        try (var held = graphic.ui().threads.hold()) {
            if (graphic.takeMeshDirt()) {
                buildMesh(graphic);
            }
            rebuildPaint(graphic);
        }
    }

    static void buildMesh(Graphic graphic) {
        try {
            graphic.updateGeometry();
        } catch (Throwable failure) {
            discardMesh(graphic, failure);
        }
    }

    /** Lends the UI's mesh to a graphic and its modifiers, and keeps the result. */
    static void populate(Graphic graphic) {
        Ui ui = graphic.ui();
        VertexHelper mesh = ui.lentMesh;
        try (var held = ui.threads.hold()) {
            bufferOf(mesh).requireClosed();
            ui.geometry.open(bufferOf(mesh), graphic.requireElement());
            try {
                if (graphic.hasValidSize()) {
                    graphic.onPopulateMesh(mesh);
                    keepMesh(graphic, mesh, modifyMesh(graphic, mesh));
                } else {
                    storeMesh(graphic, mesh);
                }
            } finally {
                bufferOf(mesh).close();
            }
        }
    }

    /** Runs the modifiers on a populated mesh, and returns how many copies they left to the shader. */
    static int modifyMesh(Graphic graphic, VertexHelper mesh) {
        MeshBuffer buffer = bufferOf(mesh);
        boolean leavesOutColor = graphic.leavesOutColor();
        if (leavesOutColor) {
            buffer.deferColor(graphic.color());
            if (graphic.rebuildsForColor()) {
                buffer.applyDeferredColor();
            }
        }
        int copies;
        boolean colorLeftOut;
        buffer.deferCopies();
        try {
            for (UIBehaviour component = graphic.node().firstComponent; component != null; component = component.next) {
                if (component.modifiesMesh() && component.isActiveAndEnabled()) {
                    MeshModifier modifier = (MeshModifier) component;
                    if (leavesOutColor && !modifier.ignoresColors()) {
                        buffer.applyDeferredColor();
                    }
                    modifier.modifyMesh(mesh);
                }
            }
        } finally {
            copies = buffer.takeDeferredCopies();
            colorLeftOut = buffer.takeDeferredColor();
        }
        // A modifier may have destroyed the graphic, so this is asked again.
        if (graphic.leavesOutColor()) {
            graphic.setColorInMesh(!colorLeftOut);
        }
        if (graphic instanceof GlyphGraphic text) {
            text.finishMesh(mesh);
        }
        return copies;
    }

    static void keepMesh(Graphic graphic, VertexHelper mesh, int copies) {
        // User code may have disabled the graphic.
        if (graphic.isActiveAndEnabled()) {
            DrawData drawData = graphic.ui().drawData;
            if (!drawData.geometry.keepInPlace(bufferOf(mesh))) {
                storeMesh(graphic, mesh);
            }
            drawData.geometry.markRuns();
            if (graphic.mayHaveMeshModifiers()) {
                drawData.copies.set(graphic.element, copies, bufferOf(mesh));
            }
        }
    }

    static void storeMesh(Graphic graphic, VertexHelper mesh) {
        Canvas canvas = graphic.canvas();
        int channels = canvas == null ? 0 : canvas.channels;
        int dropped = graphic.ui().geometry.store(graphic.requireElement(), bufferOf(mesh), channels);
        if (dropped != 0 && canvas != null) {
            canvas.reportDropped(graphic, dropped);
        }
    }

    /** The failed rebuild may have overwritten part of the old mesh, so that cannot be kept. */
    static void discardMesh(Graphic graphic, Throwable failure) {
        if (graphic.element != Node.NONE) {
            graphic.ui().geometry.clear(graphic.element);
        }
        graphic.ui().waitingGraphics.failed(graphic, "failed to build its mesh", failure);
    }

    /** Most graphics never need their renderer as an object, so the usual material does not make one. */
    static void setPaint(Graphic graphic, Material material, Texture texture, @Nullable Sprite sprite) {
        if (graphic.element == Node.NONE) {
            return;
        }
        if (graphic.extras.renderer == null && material == Material.DEFAULT) {
            graphic.ui().drawData.paints.setPaint(graphic.element, material, texture, sprite);
        } else {
            graphic.canvasRenderer().setPaint(material, texture, sprite);
        }
    }

    private static void rebuildPaint(Graphic graphic) {
        if (graphic.takeMaterialDirt()) {
            graphic.ui().statistics.materialRebuilds++;
            graphic.updateMaterial();
        }
        if (graphic.takeSpriteDirt()) {
            setPaint(
                    graphic,
                    graphic.extras.renderer == null ? Material.DEFAULT : graphic.extras.renderer.material(),
                    graphic.ui().drawData.paints.texture(graphic.element),
                    graphic.mainSprite());
        }
        if (graphic.hasRebuildFollowers()) {
            graphic.canvasRenderer().meshRebuilt();
        }
    }
}
