package dev.gesso.scene;

import dev.gesso.internal.geometry.GeometryArena;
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
        if (graphic.sendsRect()) {
            graphic.sendRect();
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
                    finishMesh(graphic, mesh);
                } else {
                    storeMesh(graphic, mesh);
                }
            } finally {
                bufferOf(mesh).close();
                ui.geometry.markRuns();
            }
        }
    }

    /** Runs any modifiers on a populated mesh, and keeps the result. {@code GeometryArena.markRuns} must follow. */
    static void finishMesh(Graphic graphic, VertexHelper mesh) {
        if (!graphic.mayHaveMeshModifiers()) {
            keepMesh(graphic, mesh);
            return;
        }
        MeshBuffer buffer = bufferOf(mesh);
        try {
            modifyMesh(graphic, mesh);
            if (keepMesh(graphic, mesh)) {
                graphic.ui().drawData.meshEffects.set(graphic.element, buffer);
                if (buffer.effects.needsRect()) {
                    graphic.startSendingRect();
                }
            }
        } finally {
            buffer.effects.clear();
        }
    }

    /** Follows a change of sprite within one texture. */
    static void updateSprite(Graphic graphic) {
        Sprite sprite = graphic.mainSprite();
        graphic.ui().drawData.paints.setSprite(graphic.requireElement(), sprite);
    }

    private static void modifyMesh(Graphic graphic, VertexHelper mesh) {
        MeshBuffer buffer = bufferOf(mesh);
        Node node = graphic.node();
        boolean leavesOutColor = graphic.leavesOutColor();
        if (leavesOutColor) {
            buffer.deferColor(graphic.color());
            if (graphic.rebuildsForColor()) {
                buffer.applyDeferredColor();
            }
        }
        boolean steady = true;
        boolean colorLeftOut;
        graphic.takeModifiers();
        buffer.effects.defer(node.xMin(), node.yMin(), node.xMax(), node.yMax());
        try {
            for (UIBehaviour component = node.firstComponent; component != null; component = component.next) {
                if (component.modifiesMesh() && component.isActiveAndEnabled()) {
                    MeshModifier modifier = (MeshModifier) component;
                    if (leavesOutColor && !modifier.ignoresColors()) {
                        buffer.applyDeferredColor();
                    }
                    steady &= modifier.isSteady();
                    modifier.modifyMesh(mesh);
                }
            }
        } finally {
            steady &= buffer.effects.stopDeferring();
            colorLeftOut = buffer.takeDeferredColor();
        }
        if (!steady) {
            graphic.unsettleModifiers();
        }
        // A modifier may have destroyed the graphic, so this is asked again.
        if (graphic.leavesOutColor()) {
            graphic.setColorInMesh(!colorLeftOut);
        }
        if (graphic instanceof GlyphGraphic text) {
            text.finishMesh(mesh);
        }
    }

    /** Returns false if user code has disabled the graphic, which then keeps nothing. */
    private static boolean keepMesh(Graphic graphic, VertexHelper mesh) {
        if (!graphic.isActiveAndEnabled()) {
            return false;
        }
        GeometryArena geometry = graphic.ui().geometry;
        if (!geometry.hasEffectsOf(graphic.element, bufferOf(mesh)) || !geometry.keepInPlace(bufferOf(mesh))) {
            storeMesh(graphic, mesh);
        }
        return true;
    }

    static void storeMesh(Graphic graphic, VertexHelper mesh) {
        Canvas canvas = graphic.canvas();
        int channels = canvas == null ? 0 : canvas.channels;
        int dropped = graphic.ui().drawData.paints.setMesh(graphic.requireElement(), bufferOf(mesh), channels);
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
            updateSprite(graphic);
        }
        if (graphic.isActiveAndEnabled()) {
            graphic.drawingChanged();
        }
    }
}
