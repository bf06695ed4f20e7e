package dev.gesso.internal;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.DrawList;
import dev.gesso.material.BlendMode;
import java.util.Objects;

/** A draw list that merges each range added to it with the one before, where their pipeline states allow. */
final class Batches implements DrawList {
    private static final BlendMode[] BLEND_MODES = BlendMode.values();

    private static final int START = 0;
    private static final int END = 1;
    private static final int BLEND_MODE = 2;
    private static final int FIRST_TEXTURE = 3;
    private static final int TEXTURE_COUNT = 4;
    private static final int FIELDS = 5;

    private final IntList fields = new IntList();
    private final IntList textures = new IntList();

    void clear() {
        fields.clear();
        textures.clear();
    }

    void copyFrom(Batches other) {
        fields.copyFrom(other.fields);
        textures.copyFrom(other.textures);
    }

    void add(int start, int end, int state, int textureSlots) {
        int blendMode = PipelineState.blendMode(state);
        int texture = PipelineState.texture(state);
        int last = fields.size() - FIELDS;
        boolean sameBlend = last >= 0 && fields.get(last + BLEND_MODE) == blendMode;
        boolean bound = texture == DrawFormat.NO_TEXTURE || (sameBlend && lastBatchBinds(texture));
        if (!sameBlend || (!bound && fields.get(last + TEXTURE_COUNT) == textureSlots)) {
            last = fields.size();
            fields.add(start);
            fields.add(end);
            fields.add(blendMode);
            fields.add(textures.size());
            fields.add(0);
        }
        fields.set(last + END, end);
        if (!bound) {
            textures.add(texture);
            fields.set(last + TEXTURE_COUNT, fields.get(last + TEXTURE_COUNT) + 1);
        }
    }

    @Override
    public int batchCount() {
        return fields.size() / FIELDS;
    }

    @Override
    public int start(int batch) {
        return field(batch, START);
    }

    @Override
    public int end(int batch) {
        return field(batch, END);
    }

    @Override
    public BlendMode blendMode(int batch) {
        return BLEND_MODES[field(batch, BLEND_MODE)];
    }

    @Override
    public int textureCount(int batch) {
        return field(batch, TEXTURE_COUNT);
    }

    @Override
    public int texture(int batch, int slot) {
        return textures.get(field(batch, FIRST_TEXTURE) + Objects.checkIndex(slot, textureCount(batch)));
    }

    private int field(int batch, int field) {
        return fields.get(Objects.checkIndex(batch, batchCount()) * FIELDS + field);
    }

    private boolean lastBatchBinds(int texture) {
        for (int i = fields.get(fields.size() - FIELDS + FIRST_TEXTURE); i < textures.size(); i++) {
            if (textures.get(i) == texture) {
                return true;
            }
        }
        return false;
    }
}
