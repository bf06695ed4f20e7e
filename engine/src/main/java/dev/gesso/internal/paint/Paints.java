package dev.gesso.internal.paint;

import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;
import static dev.gesso.internal.table.Elements.BOX_WORD;
import static dev.gesso.internal.table.Elements.REGION_WORD;
import static dev.gesso.internal.table.Elements.TEXT_WORD;
import static dev.gesso.internal.table.Elements.VALUES_WORD;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.MeshShape;
import dev.gesso.internal.geometry.RadialCut;
import dev.gesso.internal.geometry.StoredEffects;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Bounds;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.material.TextEffects;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What each element's pixels are made of: its texture, its box, its material and that material's values. */
public final class Paints {
    public final RecordTable regionRecords = new RecordTable(Table.REGIONS, 64);

    private final Regions regions;
    private final MaterialStates materials;
    private final ShapeRecords shapes;
    private final RecordTable elements;
    private final Parameters parameters;
    private final DrawOrder order;
    private final GeometryArena geometry;
    private final StoredEffects meshEffects;
    private final BitSet showsColorGlyphs = new BitSet();
    private int usedFeatures;

    public Paints(
            Elements elements,
            Parameters parameters,
            DrawOrder order,
            GeometryArena geometry,
            StoredEffects meshEffects,
            TextureCache textures) {
        regions = new Regions(regionRecords, textures);
        materials = new MaterialStates(textures);
        shapes = new ShapeRecords(parameters.records);
        this.elements = elements.records;
        this.parameters = parameters;
        this.order = order;
        this.geometry = geometry;
        this.meshEffects = meshEffects;
    }

    /**
     * Sets an element's material, and what it samples: a sprite of the texture or, given none, all of it. The caller then
     * sets the material's values, and the element's rect.
     */
    public void setPaint(int element, Material material, Texture texture, @Nullable Sprite sprite) {
        int region = regions.acquire(texture, sprite);
        int materialId;
        try {
            materialId = materials.acquire(material);
        } catch (IllegalStateException overLimit) {
            regions.release(region);
            throw overLimit;
        }
        releasePaint(element);
        elements.setInt(element, REGION_WORD, region);
        int values =
                material.shaders().isEmpty() ? 0 : 1 + material.parameters().size();
        int block = parameters.resize(elements, element, VALUES_WORD, values);
        if (block != NO_PARAMETERS) {
            parameters.records.setPairs(block, element, 0);
        }
        setState(element, materialId);
    }

    public Texture texture(int element) {
        return regions.texture(elements.getInt(element, REGION_WORD));
    }

    public @Nullable Sprite sprite(int element) {
        return regions.sprite(elements.getInt(element, REGION_WORD));
    }

    /** Has an element sample another sprite of the texture that it has, or with null all of that. */
    public void setSprite(int element, @Nullable Sprite sprite) {
        int before = elements.getInt(element, REGION_WORD);
        int features = regions.features(before);
        int region = regions.exchange(before, sprite);
        elements.setInt(element, REGION_WORD, region);
        if (regions.features(region) != features) {
            setState(element, materialOf(element));
        }
    }

    /** Sets the parameter that has an index in the element's material. */
    public void setValue(int element, int index, float x, float y, float z, float w) {
        parameters.records.setFloats(elements.getInt(element, VALUES_WORD) + 1 + index, x, y, z, w);
    }

    /** Makes an element a box of a size, or with null an ordinary mesh again. */
    public void setBox(int element, @Nullable BoxStyle style, int fill, float width, float height) {
        int block = elements.getInt(element, BOX_WORD);
        if (style != null && shapes.isBox(block)) {
            shapes.writeBox(block, style, fill, width, height);
            return;
        }
        block = parameters.resize(elements, element, BOX_WORD, style == null ? 0 : ShapeRecords.BOX_SIZE);
        if (style != null) {
            shapes.writeBox(block, style, fill, width, height);
            // Tiles or a fill that stayed in their slot would not be expanded for the box; see setMesh.
            geometry.stopWritingInPlace();
        }
        setState(element, materialOf(element));
    }

    /** Does as {@link GeometryArena#store}, and gives the element the cut and the features that the mesh needs. */
    public int setMesh(int element, MeshBuffer mesh, int enabledChannels) {
        // The shader has one place for what a box, a text, tiles and a fill each tell a pixel.
        if (mesh.isTiledOrFilled() && (isBox(element) || elements.getInt(element, TEXT_WORD) != NO_PARAMETERS)) {
            mesh.expandWithEffects();
        }
        int featuresBefore = MeshShape.features(geometry.shape(element));
        int dropped = geometry.store(element, mesh, enabledChannels);
        RadialCut cut = mesh.cut();
        boolean mayChangeCut = cut != null || elements.getInt(element, BOX_WORD) != NO_PARAMETERS;
        if (mayChangeCut && !isBox(element)) {
            setCut(element, cut);
        } else if (MeshShape.features(geometry.shape(element)) != featuresBefore) {
            setState(element, materialOf(element));
        }
        return dropped;
    }

    /** Gives an element the smooth edge of a radial fill's vertices, or with null takes that away. */
    public void setCut(int element, @Nullable RadialCut cut) {
        if (cut == null) {
            parameters.resize(elements, element, BOX_WORD, 0);
        } else {
            shapes.writeCut(parameters, elements, element, cut);
        }
        setState(element, materialOf(element));
    }

    /** Makes an element a text, or with null an ordinary mesh again. The caller then sets its anchor. */
    public void setText(int element, @Nullable TextEffects effects, boolean colorGlyphs) {
        int block = parameters.resize(elements, element, TEXT_WORD, effects == null ? 0 : TextRecords.size(effects));
        if (effects != null) {
            TextRecords.writeEffects(parameters.records, block, effects);
        }
        showsColorGlyphs.set(element, colorGlyphs);
        order.setUnderlays(element, effects == null ? 0 : TextRecords.underlays(effects));
        setState(element, materialOf(element));
    }

    /** Sets the point of a text that the shader snaps to a corner of a pixel. A pixel size of 0 turns snapping off. */
    public void setTextAnchor(int element, float x, float y, float pixelSize) {
        TextRecords.writeAnchor(parameters.records, elements.getInt(element, TEXT_WORD), x, y, pixelSize);
    }

    /** Finds the box round all that an element draws, in the plane of its own coordinates. */
    public void measure(int element, Bounds box) {
        meshEffects.measure(element, box);
        TextRecords.includeShifts(
                parameters.records, elements.getInt(element, TEXT_WORD), order.underlays(element), box);
    }

    /** Gives an element the default material and no texture, and frees its blocks. */
    public void clear(int element) {
        if (elements.getInt(element, TEXT_WORD) != NO_PARAMETERS) {
            setText(element, null, false);
        }
        releasePaint(element);
        elements.setInt(element, REGION_WORD, Regions.WHITE);
        parameters.resize(elements, element, VALUES_WORD, 0);
        parameters.resize(elements, element, BOX_WORD, 0);
        order.setState(element, PipelineState.of(MaterialStates.DEFAULT, DrawFormat.NO_IMAGE, 0));
    }

    public boolean isBox(int element) {
        return shapes.isBox(elements.getInt(element, BOX_WORD));
    }

    /**
     * Returns how far an element's mesh may reach past its rect on the left and right, or else at the top and bottom. That is 0 unless
     * it is a box, and -1 for a box whose corners leave nothing of those sides straight.
     */
    public float margin(int element, boolean leftAndRight, boolean withShadow) {
        int block = elements.getInt(element, BOX_WORD);
        return isBox(element) ? shapes.margin(block, leftAndRight, withShadow) : 0;
    }

    /** Returns the material that a {@link PipelineState} names. */
    public MaterialState material(int state) {
        return materials.state(PipelineState.material(state));
    }

    /** Returns every feature that any element has had so far. */
    public int usedFeatures() {
        return usedFeatures;
    }

    /** Returns whether the packet that is being made changes a texture that an element samples. */
    public boolean hasChanged(int element, boolean colorGlyphsRedrawn) {
        return materials.hasChanged(materialOf(element))
                || (colorGlyphsRedrawn && showsColorGlyphs.get(element))
                || regions.hasChanged(elements.getInt(element, REGION_WORD));
    }

    private void releasePaint(int element) {
        regions.release(elements.getInt(element, REGION_WORD));
        materials.release(materialOf(element));
    }

    private int materialOf(int element) {
        return PipelineState.material(order.state(element));
    }

    private void setState(int element, int materialId) {
        int region = elements.getInt(element, REGION_WORD);
        int features = regions.features(region) | MeshShape.features(geometry.shape(element));
        if (elements.getInt(element, BOX_WORD) != NO_PARAMETERS) {
            features |= isBox(element) ? DrawFormat.FEATURE_BOXES : DrawFormat.FEATURE_CUTS;
        }
        if (elements.getInt(element, TEXT_WORD) != NO_PARAMETERS) {
            features |= DrawFormat.FEATURE_TEXT
                    | (showsColorGlyphs.get(element) ? DrawFormat.FEATURE_ATLAS : 0)
                    | (order.underlays(element) != 0 ? DrawFormat.FEATURE_UNDERLAYS : 0);
        }
        usedFeatures |= features;
        order.setState(element, PipelineState.of(materialId, regions.slotImage(region), features));
    }
}
