package dev.gesso.internal.batch;

import dev.gesso.frame.BreakReason;
import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.DrawList;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.paint.MaterialStates;
import dev.gesso.internal.util.IntList;
import dev.gesso.material.BlendMode;
import dev.gesso.material.MaterialShader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A draw list that can merge each range added to it with the one before, where their pipeline states allow. */
public class Batches implements DrawList {
    private static final int START = 0;
    private static final int END = 1;
    private static final int FEATURES = 2;
    private static final int FIRST_SLOT = 3;
    private static final int SLOT_COUNT = 4;
    private static final int MODE = 5;
    private static final int FIELDS = 6;
    private static final int NO_STATE = -1;

    // A mode is a layer's features, with its depth test above them.
    private static final int DEPTH_TEST_SHIFT = 16;
    private static final List<DepthTest> DEPTH_TESTS = List.of(DepthTest.values());

    private final IntList fields = new IntList();
    private final IntList slots = new IntList();
    private final List<MaterialStates.State> materials = new ArrayList<>();
    private int mode;

    /** Those of {@link PipelineState#RARE_FEATURES} that the UI has used. */
    public int rareFeatures;

    /** The state of the last range, if that was merged in this mode. Long stretches have only one. */
    private int lastState = NO_STATE;

    public void clear() {
        fields.clear();
        slots.clear();
        materials.clear();
        lastState = NO_STATE;
    }

    public final void copyFrom(Batches other) {
        rareFeatures = other.rareFeatures;
        fields.copyFrom(other.fields);
        slots.copyFrom(other.slots);
        // Mostly the same as when this packet was last used, and a comparison is cheaper than a store of a reference.
        for (int i = 0; i < other.materials.size(); i++) {
            if (i == materials.size()) {
                materials.add(other.materials.get(i));
            } else if (materials.get(i) != other.materials.get(i)) {
                materials.set(i, other.materials.get(i));
            }
        }
        while (materials.size() > other.materials.size()) {
            materials.remove(materials.size() - 1);
        }
    }

    /** Sets whose ranges are added from now on. */
    @SuppressWarnings("EnumOrdinal") // It indexes DEPTH_TESTS.
    final void enter(Layer layer) {
        int newMode = (layer.depthTest.ordinal() << DEPTH_TEST_SHIFT) | layer.features;
        if (newMode != mode) {
            mode = newMode;
            lastState = NO_STATE;
        }
    }

    /** Adds a range to the last batch if it fits there, and otherwise as a new one. */
    final void merge(int start, int end, int state, MaterialStates states, int maxSlots) {
        int last = fields.size() - FIELDS;
        if (state == lastState) {
            fields.set(last + END, end);
            return;
        }
        lastState = state;
        int image = PipelineState.image(state);
        boolean fits = last >= 0
                && fields.get(last + MODE) == mode
                && materials.get(materials.size() - 1).id == PipelineState.material(state);
        boolean bound = image == DrawFormat.NO_IMAGE || (fits && lastBatchBinds(image));
        if (!fits || (!bound && fields.get(last + SLOT_COUNT) == maxSlots)) {
            add(start, end, state, states);
            return;
        }
        fields.set(last + END, end);
        fields.set(last + FEATURES, fields.get(last + FEATURES) | PipelineState.features(state));
        if (!bound) {
            slots.add(image);
            fields.set(last + SLOT_COUNT, fields.get(last + SLOT_COUNT) + 1);
        }
    }

    public final void add(int start, int end, int state, MaterialStates states) {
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
        materials.add(states.get(PipelineState.material(state)));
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
        return material(batch).key.blendMode();
    }

    @Override
    public final DepthTest depthTest(int batch) {
        return DEPTH_TESTS.get(field(batch, MODE) >> DEPTH_TEST_SHIFT);
    }

    @Override
    public final List<MaterialShader> shaders(int batch) {
        return material(batch).key.shaders();
    }

    @Override
    public final int features(int batch) {
        int features = field(batch, FEATURES) | (field(batch, MODE) & ((1 << DEPTH_TEST_SHIFT) - 1));
        if ((features & DrawFormat.FEATURE_MIPMAPS) == 0) {
            return features;
        }
        int possible = DrawFormat.FEATURE_CUTS
                | (slotCount(batch) > 0 ? DrawFormat.FEATURE_MIPMAPS | DrawFormat.FEATURE_MIPMAPPED_PARTS : 0)
                | ((features & DrawFormat.FEATURE_TEXT) != 0 ? DrawFormat.FEATURE_UNDERLAYS : 0);
        return (features & ~DrawFormat.FEATURE_MIPMAPS) | (rareFeatures & possible);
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
        return material(batch).images.length;
    }

    @Override
    public final int materialImage(int batch, int index) {
        return material(batch).images[index];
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

    private MaterialStates.State material(int batch) {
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
