package dev.gesso.internal.paint;

import static dev.gesso.frame.DrawFormat.FEATURE_ATLAS;
import static dev.gesso.frame.DrawFormat.FEATURE_BOXES;
import static dev.gesso.frame.DrawFormat.FEATURE_CUTS;
import static dev.gesso.frame.DrawFormat.FEATURE_TEXT;
import static dev.gesso.frame.DrawFormat.FEATURE_UNDERLAYS;
import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;
import static dev.gesso.frame.DrawFormat.SHAPE_CUT;
import static dev.gesso.internal.table.Elements.BOX_WORD;
import static dev.gesso.internal.table.Elements.REGION_WORD;
import static dev.gesso.internal.table.Elements.TEXT_WORD;
import static dev.gesso.internal.table.Elements.VALUES_WORD;

import dev.gesso.internal.geometry.Copies;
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
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** What each element's pixels are made of: its texture, its box, its material and that material's values. */
public final class Paints {
    public final TextureCache textures = new TextureCache();
    public final Regions regions = new Regions(textures);
    public final MaterialStates materials = new MaterialStates(textures);

    /** Whether the packet in hand brings new pixels for some inline sprite. */
    public boolean colorGlyphsRedrawn;

    private final RecordTable elements;
    private final Parameters parameters;
    private final DrawOrder order;
    private final Copies copies;
    private final BitSet showsColorGlyphs = new BitSet();
    private final BitSet hasUnderlays = new BitSet();

    /** Those of {@link PipelineState#RARE_FEATURES} that any element has had. */
    public int rareFeatures;

    public Paints(Elements elements, Parameters parameters, DrawOrder order, Copies copies) {
        this.elements = elements.records;
        this.parameters = parameters;
        this.order = order;
        this.copies = copies;
    }

    /**
     * Sets an element's material, and what it samples: a sprite of the texture or, given none, all of it. The caller then
     * sets the material's values.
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
        parameters.resize(
                elements,
                element,
                VALUES_WORD,
                material.shaders().isEmpty() ? 0 : 1 + material.parameters().size());
        setState(element, materialId);
    }

    public Texture texture(int element) {
        return regions.texture(elements.getInt(element, REGION_WORD));
    }

    public @Nullable Sprite sprite(int element) {
        return regions.sprite(elements.getInt(element, REGION_WORD));
    }

    /** Sets the rect that the shaders of an element's material see, if it has any. */
    public void setRect(int element, float xMin, float yMin, float width, float height) {
        int block = elements.getInt(element, VALUES_WORD);
        if (block != NO_PARAMETERS) {
            parameters.records.setFloats(block, 0, xMin, yMin, width, height);
        }
    }

    /** Sets the parameter that has an index in the element's material. */
    public void setValue(int element, int index, float x, float y, float z, float w) {
        parameters.records.setFloats(elements.getInt(element, VALUES_WORD) + 1 + index, 0, x, y, z, w);
    }

    /** Makes an element a box of a size, or with null an ordinary mesh again. */
    public void setBox(int element, @Nullable BoxStyle style, int fill, float width, float height) {
        int block = parameters.resize(elements, element, BOX_WORD, style == null ? 0 : BoxRecords.SIZE);
        if (style != null) {
            BoxRecords.write(parameters.records, block, style, fill, width, height);
        }
        setState(element, PipelineState.material(order.state(element)));
    }

    /** Gives an element a cut in place of any box. {@link #setBox} with null takes it away. */
    public void setCut(int element, Vector4fc hub, Vector4fc corner, float rayX, float rayY, boolean fromVertical) {
        int block = parameters.resize(elements, element, BOX_WORD, CutRecords.SIZE);
        CutRecords.write(parameters.records, block, hub, corner, rayX, rayY, fromVertical);
        setState(element, PipelineState.material(order.state(element)));
    }

    /** Makes an element a text, or with null an ordinary mesh again. The caller then sets its anchor. */
    public void setText(int element, @Nullable TextEffects effects, boolean colorGlyphs) {
        int block = parameters.resize(elements, element, TEXT_WORD, effects == null ? 0 : TextRecords.size(effects));
        if (effects != null) {
            TextRecords.writeEffects(parameters.records, block, effects);
        }
        showsColorGlyphs.set(element, colorGlyphs);
        int underlays = effects == null ? 0 : TextRecords.underlays(effects);
        hasUnderlays.set(element, underlays != 0);
        order.setUnderlays(element, underlays);
        setState(element, PipelineState.material(order.state(element)));
    }

    /** Sets the point of a text that is snapped to a pixel of some size, or with a size of 0 is not. */
    public void setTextAnchor(int element, float x, float y, float pixelSize) {
        TextRecords.writeAnchor(parameters.records, elements.getInt(element, TEXT_WORD), x, y, pixelSize);
    }

    /** Finds the box round all that an element draws, in the plane of its own coordinates. */
    public void measure(int element, Bounds box) {
        copies.measure(element, box);
        TextRecords.includeShifts(
                parameters.records, elements.getInt(element, TEXT_WORD), order.underlays(element), box);
    }

    public void clear(int element) {
        if (PipelineState.isText(order.state(element))) {
            setText(element, null, false);
        }
        releasePaint(element);
        elements.setInt(element, REGION_WORD, Regions.WHITE);
        parameters.resize(elements, element, VALUES_WORD, 0);
        parameters.resize(elements, element, BOX_WORD, 0);
        order.setState(element, PipelineState.ofMaterial(MaterialStates.DEFAULT));
    }

    /** Returns an element's box in {@link Parameters}, or {@code NO_PARAMETERS} if it is none. */
    public int box(int element) {
        int block = elements.getInt(element, BOX_WORD);
        return block != NO_PARAMETERS && parameters.records.getInt(block, 3) != SHAPE_CUT ? block : NO_PARAMETERS;
    }

    /** Returns whether any texture that an element samples may differ from the packet before. */
    public boolean hasChanged(int element) {
        MaterialStates.State material = materials.get(PipelineState.material(order.state(element)));
        for (int i = 0; i < material.textures.size(); i++) {
            if (textures.hasChanged(material.textures.get(i))) {
                return true;
            }
        }
        return (colorGlyphsRedrawn && showsColorGlyphs.get(element))
                || regions.hasChanged(elements.getInt(element, REGION_WORD));
    }

    private void releasePaint(int element) {
        regions.release(elements.getInt(element, REGION_WORD));
        materials.release(PipelineState.material(order.state(element)));
    }

    private void setState(int element, int materialId) {
        int shape = elements.getInt(element, BOX_WORD) == NO_PARAMETERS
                ? 0
                : box(element) == NO_PARAMETERS ? FEATURE_CUTS : FEATURE_BOXES;
        int text = elements.getInt(element, TEXT_WORD) == NO_PARAMETERS
                ? 0
                : FEATURE_TEXT
                        | (showsColorGlyphs.get(element) ? FEATURE_ATLAS : 0)
                        | (hasUnderlays.get(element) ? FEATURE_UNDERLAYS : 0);
        int region = regions.state(elements.getInt(element, REGION_WORD));
        rareFeatures |= (shape | text | regions.rareFeatures) & PipelineState.RARE_FEATURES;
        order.setState(element, PipelineState.ofMaterial(materialId) | region | PipelineState.ofFeatures(shape | text));
    }
}
