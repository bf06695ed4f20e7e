package dev.gesso.testing;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.DrawList;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.material.BlendMode;
import dev.gesso.mesh.Colors;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Texture;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A renderer without a GPU: applies packets to its own draw buffer, and reads triangles from that as a shader would. */
public final class FrameDecoder {
    static final List<Float> NO_EXTRAS = Collections.nCopies(20, 0f);

    private static final int UNDEFINED = 0x7FC0DEAD;
    private static final int[] CHANNEL_WIDTHS = {1, 4, 4, 4, 3, 4};

    private record Batch(int start, int end, BlendMode blendMode, List<Integer> textures) {}

    private final int textureSlots;
    private final Map<Table, Integer> tableWords = new EnumMap<>(Table.class);
    private final Map<Integer, Texture> textures = new HashMap<>();
    private final List<Batch> batches = new ArrayList<>();
    private final Map<Table, Integer> uploadedBytes = new EnumMap<>(Table.class);
    private int[] buffer = new int[0];
    private long sequence = FramePacket.NONE;
    private int textureUploads;
    private int deepestSpaceChain;

    public FrameDecoder() {
        this(1);
    }

    public FrameDecoder(int textureSlots) {
        this.textureSlots = textureSlots;
    }

    /** Takes the UI's changes, as a renderer's prepare step does. */
    public FrameDecoder capture(Ui ui) {
        try (FramePacket packet = ui.capture(sequence, textureSlots)) {
            return apply(packet);
        }
    }

    public FrameDecoder apply(FramePacket packet) {
        sequence = packet.sequence();
        if (packet.isKeyframe() || packet.bufferSize() != buffer.length * 4) {
            buffer = new int[packet.bufferSize() / 4];
            Arrays.fill(buffer, UNDEFINED);
        }
        for (Table table : Table.values()) {
            tableWords.put(table, packet.tableOffset(table) / 4);
        }
        applyCopies(packet);
        applyTextures(packet);
        batches.clear();
        DrawList list = packet.drawList();
        for (int batch = 0; batch < list.batchCount(); batch++) {
            List<Integer> bound = new ArrayList<>();
            for (int slot = 0; slot < list.textureCount(batch); slot++) {
                bound.add(list.texture(batch, slot));
            }
            assertThat(bound).hasSizeLessThanOrEqualTo(textureSlots).allMatch(textures::containsKey);
            batches.add(new Batch(list.start(batch), list.end(batch), list.blendMode(batch), bound));
        }
        return this;
    }

    /** Returns how many bytes of a table the last packet carried. */
    public int uploadedBytes(Table table) {
        return uploadedBytes.getOrDefault(table, 0);
    }

    /** Returns how many textures the last packet brought. */
    public int textureUploads() {
        return textureUploads;
    }

    public int heldTextures() {
        return textures.size();
    }

    public int bufferBytes() {
        return buffer.length * 4;
    }

    /** Returns how many positions of the draw order the batches cover, slack included. */
    public int submittedEntries() {
        return batches.stream().mapToInt(batch -> batch.end - batch.start).sum();
    }

    /** Returns the most spaces that any vertex went through in {@link #triangles()}. */
    public int deepestSpaceChain() {
        return deepestSpaceChain;
    }

    public List<Triangle> triangles() {
        List<Triangle> triangles = new ArrayList<>();
        for (Batch batch : batches) {
            for (int position = batch.start; position < batch.end; position++) {
                int entry = word(Table.BLOCKS, position / BLOCK_ENTRIES, 0) * BLOCK_ENTRIES + position % BLOCK_ENTRIES;
                decode(batch, word(Table.ENTRIES, entry, 0), word(Table.ENTRIES, entry, 1), triangles);
            }
        }
        return triangles;
    }

    static Vector4f channels(int color) {
        return new Vector4f(Colors.red(color), Colors.green(color), Colors.blue(color), Colors.alpha(color));
    }

    private void applyCopies(FramePacket packet) {
        uploadedBytes.clear();
        IntBuffer data =
                packet.data().duplicate().order(ByteOrder.nativeOrder()).asIntBuffer();
        int end = 0;
        for (int copy = 0; copy < packet.copyCount(); copy++) {
            int start = packet.copyDestination(copy) / 4;
            assertThat(start).isGreaterThanOrEqualTo(end);
            end = start + packet.copySize(copy) / 4;
            data.get(buffer, start, end - start);
            Table target = Arrays.stream(Table.values())
                    .filter(table -> tableWords.get(table) <= start)
                    .reduce((earlier, later) -> later)
                    .orElseThrow();
            uploadedBytes.merge(target, packet.copySize(copy), Integer::sum);
        }
        assertThat(data.remaining()).isZero();
    }

    private void applyTextures(FramePacket packet) {
        if (packet.isKeyframe()) {
            textures.clear();
        }
        textureUploads = 0;
        for (int change = 0; change < packet.textureChangeCount(); change++) {
            Texture texture = packet.changedTexture(change);
            textures.compute(packet.changedTextureId(change), (id, old) -> texture);
            textureUploads += texture == null ? 0 : 1;
        }
    }

    private void decode(Batch batch, int owner, int primitive, List<Triangle> triangles) {
        int kind = primitive & 3;
        if (kind == DrawFormat.KIND_NONE) {
            return;
        }
        int element = owner & ((1 << DrawFormat.CHANNELS_SHIFT) - 1);
        int at = tableWords.get(Table.GEOMETRY) + (primitive >>> DrawFormat.OFFSET_SHIFT);
        int cell = (primitive >>> DrawFormat.CELL_SHIFT) & 15;
        Triangle.Corner[] corners = new Triangle.Corner[4];
        for (int corner = 0; corner < 4; corner++) {
            int right = corner / 2;
            int up = corner == 1 || corner == 2 ? 1 : 0;
            if (kind == DrawFormat.KIND_PAIR) {
                int vertex = at + buffer[at + corner];
                List<Float> extras = extras(vertex + DrawFormat.VERTEX_WORDS, owner >>> DrawFormat.CHANNELS_SHIFT);
                corners[corner] = place(element, vertex, vertex + 1, 2, buffer[vertex + 4], extras);
            } else {
                int[] lines = kind == DrawFormat.KIND_QUAD ? new int[] {0, 2} : new int[] {0, 10, 12, 2};
                int x = at + lines[cell / 3 + right];
                int y = at + 1 + lines[cell % 3 + up];
                corners[corner] = place(element, x, y, 4, buffer[at + 8], NO_EXTRAS);
            }
        }

        int region = word(Table.ELEMENTS, element, 5);
        int id = word(Table.REGIONS, region, 4);
        Texture texture = Texture.WHITE;
        Vector4f limits = new Vector4f(0);
        if (id != DrawFormat.NO_TEXTURE) {
            if (!batch.textures.contains(id)) {
                throw new AssertionError("Texture " + id + " is not bound in " + batch);
            }
            texture = textures.get(id);
            for (int i = 0; i < 4; i++) {
                float limit = real(Table.REGIONS, region, i);
                limits.setComponent(i, Math.abs(limit) > 1e6 ? 0 : limit);
            }
        }
        triangles.add(new Triangle(List.of(corners[0], corners[1], corners[2]), texture, limits, batch.blendMode));
        if (kind != DrawFormat.KIND_PAIR || buffer[at + 3] != buffer[at]) {
            triangles.add(new Triangle(List.of(corners[2], corners[3], corners[0]), texture, limits, batch.blendMode));
        }
    }

    private List<Float> extras(int first, int channels) {
        List<Float> extras = new ArrayList<>();
        int at = first;
        for (int channel = 0; channel < CHANNEL_WIDTHS.length; channel++) {
            for (int i = 0; i < CHANNEL_WIDTHS[channel]; i++) {
                extras.add((channels & (1 << channel)) == 0 ? 0 : real(at++));
            }
        }
        return extras;
    }

    private Triangle.Corner place(int element, int xWord, int yWord, int toUv, int color, List<Float> extras) {
        float x = real(xWord);
        float y = real(yWord);
        Vector3f position = new Vector3f(
                real(Table.ELEMENTS, element, 0) * x + real(Table.ELEMENTS, element, 2) * y,
                real(Table.ELEMENTS, element, 1) * x + real(Table.ELEMENTS, element, 3) * y,
                extras.get(0));
        position.add(real(Table.POSITIONS, element, 0), real(Table.POSITIONS, element, 1), 0);
        int first = word(Table.ELEMENTS, element, 4);
        int chain = 0;
        for (int space = first; space != DrawFormat.NO_SPACE; space = word(Table.SPACES, space, 12)) {
            float[] matrix = new float[12];
            for (int i = 0; i < 12; i++) {
                matrix[i] = real(Table.SPACES, space, i);
            }
            new Matrix4x3f().set(matrix).transformPosition(position);
            deepestSpaceChain = Math.max(deepestSpaceChain, ++chain);
        }
        Vector4f tinted = channels(color).mul(channels(word(Table.TINTS, element, 0)));
        for (int space = first; space != DrawFormat.NO_SPACE; space = word(Table.SPACES, space, 14)) {
            tinted.w *= real(Table.SPACES, space, 13);
        }
        return new Triangle.Corner(position.x, position.y, real(xWord + toUv), real(yWord + toUv), tinted, extras);
    }

    private int word(Table table, int record, int field) {
        return buffer[tableWords.get(table) + record * table.recordWords() + field];
    }

    private float real(Table table, int record, int field) {
        return Float.intBitsToFloat(word(table, record, field));
    }

    private float real(int word) {
        return Float.intBitsToFloat(buffer[word]);
    }
}
