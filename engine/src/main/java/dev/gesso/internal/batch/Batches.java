package dev.gesso.internal.batch;

import dev.gesso.frame.BreakReason;
import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.DrawList;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.paint.MaterialState;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.util.IntList;
import dev.gesso.internal.util.Lists;
import dev.gesso.material.BlendMode;
import dev.gesso.material.MaterialShader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A draw list that can merge each range added to it with the one before, where their pipeline states allow. */
@SuppressWarnings("ReferenceEquality") // A material has one MaterialState while it is in use.
public class Batches implements DrawList {
    private static final int START = 0;
    private static final int END = 1;
    private static final int FEATURES = 2;
    private static final int FIRST_SLOT = 3;
    private static final int SLOT_COUNT = 4;
    private static final int MODE = 5;
    private static final int FIELDS = 6;
    private static final int NO_STATE = -1;

    private final IntList fields = new IntList();
    private final IntList slots = new IntList();
    private final List<MaterialState> materials = new ArrayList<>();
    private int mode;

    /** {@link Paints#usedFeatures} when the list was last filled. */
    protected int usedFeatures;

    /** The state of the last range in this mode. The next range mostly has the same, and then needs no checks. */
    private int lastState = NO_STATE;

    protected void clear() {
        fields.clear();
        slots.clear();
        materials.clear();
        lastState = NO_STATE;
    }

    final void copyFrom(Batches other) {
        usedFeatures = other.usedFeatures;
        fields.copyFrom(other.fields);
        slots.copyFrom(other.slots);
        // A reused packet mostly has these materials already, and comparing a reference is cheaper than storing it.
        for (int i = 0; i < other.materials.size(); i++) {
            if (i == materials.size()) {
                materials.add(other.materials.get(i));
            } else if (materials.get(i) != other.materials.get(i)) {
                materials.set(i, other.materials.get(i));
            }
        }
        Lists.truncate(materials, other.materials.size());
    }

    /** Sets the layer that the next ranges belong to. */
    final void enter(Layer layer) {
        if (layer.mode() != mode) {
            mode = layer.mode();
            lastState = NO_STATE;
        }
    }

    /** Adds a range to the last batch if it fits there, and otherwise as a new one. Returns whether it began a batch. */
    final boolean merge(int start, int end, int state, Paints paints, int maxSlots) {
        int last = fields.size() - FIELDS;
        if (state == lastState) {
            fields.set(last + END, end);
            return false;
        }
        lastState = state;
        int image = PipelineState.image(state);
        boolean fits = last >= 0
                && fields.get(last + MODE) == mode
                && materials.get(materials.size() - 1) == paints.material(state);
        boolean bound = image == DrawFormat.NO_IMAGE || (fits && lastBatchBinds(image));
        if (!fits || (!bound && fields.get(last + SLOT_COUNT) == maxSlots)) {
            add(start, end, state, paints);
            return true;
        }
        fields.set(last + END, end);
        fields.set(last + FEATURES, fields.get(last + FEATURES) | PipelineState.features(state));
        if (!bound) {
            slots.add(image);
            fields.set(last + SLOT_COUNT, fields.get(last + SLOT_COUNT) + 1);
        }
        return false;
    }

    protected final void add(int start, int end, int state, Paints paints) {
        int image = PipelineState.image(state);
        fields.add(start);
        fields.add(end);
        fields.add(PipelineState.features(state));
        fields.add(slots.size());
        fields.add(image == DrawFormat.NO_IMAGE ? 0 : 1);
        fields.add(mode);
        if (image != DrawFormat.NO_IMAGE) {
            slots.add(image);
        }
        materials.add(paints.material(state));
    }

    @Override
    public final int batchCount() {
        return fields.size() / FIELDS;
    }

    @Override
    public final int start(int batch) {
        return field(batch, START);
    }

    @Override
    public final int end(int batch) {
        return field(batch, END);
    }

    @Override
    public final BlendMode blendMode(int batch) {
        return material(batch).blendMode();
    }

    @Override
    public final DepthTest depthTest(int batch) {
        return Layer.depthTestOf(field(batch, MODE));
    }

    @Override
    public final List<MaterialShader> shaders(int batch) {
        return material(batch).shaders();
    }

    @Override
    public final int features(int batch) {
        int features = field(batch, FEATURES) | Layer.featuresOf(field(batch, MODE));
        if ((features & DrawFormat.FEATURE_MIPMAPS) == 0) {
            return features;
        }
        // That bit stands for all the rare features; see PipelineState.
        int possible = DrawFormat.FEATURE_CUTS
                | DrawFormat.FEATURE_TILES
                | DrawFormat.FEATURE_FILLS
                | DrawFormat.FEATURE_GRADIENTS
                | DrawFormat.FEATURE_CORNERS
                | (slotCount(batch) > 0 ? DrawFormat.FEATURE_MIPMAPS | DrawFormat.FEATURE_MIPMAPPED_PARTS : 0)
                | ((features & DrawFormat.FEATURE_TEXT) != 0 ? DrawFormat.FEATURE_UNDERLAYS : 0);
        return (features & ~DrawFormat.FEATURE_MIPMAPS) | (usedFeatures & possible);
    }

    @Override
    public final int slotCount(int batch) {
        return field(batch, SLOT_COUNT);
    }

    @Override
    public final int slotImage(int batch, int slot) {
        return slots.get(field(batch, FIRST_SLOT) + Objects.checkIndex(slot, slotCount(batch)));
    }

    @Override
    public final int materialImageCount(int batch) {
        return material(batch).images().size();
    }

    @Override
    public final int materialImage(int batch, int index) {
        return material(batch).images().get(index);
    }

    @Override
    public final BreakReason breakReason(int batch) {
        if (Objects.checkIndex(batch, batchCount()) == 0) {
            return BreakReason.FIRST;
        }
        if (field(batch, MODE) != field(batch - 1, MODE)) {
            return BreakReason.CANVAS_MODE;
        }
        if (!shaders(batch).equals(shaders(batch - 1))) {
            return BreakReason.SHADER;
        }
        if (blendMode(batch) != blendMode(batch - 1)) {
            return BreakReason.BLEND_MODE;
        }
        return material(batch) == material(batch - 1) ? BreakReason.TEXTURE_SLOTS : BreakReason.MATERIAL_TEXTURES;
    }

    private MaterialState material(int batch) {
        return materials.get(Objects.checkIndex(batch, batchCount()));
    }

    private int field(int batch, int field) {
        return fields.get(Objects.checkIndex(batch, batchCount()) * FIELDS + field);
    }

    private boolean lastBatchBinds(int image) {
        for (int i = fields.get(fields.size() - FIELDS + FIRST_SLOT); i < slots.size(); i++) {
            if (slots.get(i) == image) {
                return true;
            }
        }
        return false;
    }
}
