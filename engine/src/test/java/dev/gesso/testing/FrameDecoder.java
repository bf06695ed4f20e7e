package dev.gesso.testing;

import static dev.gesso.frame.DrawFormat.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawList;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.MaskList;
import dev.gesso.frame.Table;
import dev.gesso.internal.geometry.StoredRecords;
import dev.gesso.material.BlendMode;
import dev.gesso.material.MaterialShader;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A renderer without a GPU: applies packets to its own buffer and images, and reads triangles from them as a shader would. */
public final class FrameDecoder {
    private static final List<Float> NO_EXTRAS = Collections.nCopies(20, 0f);
    private static final int[] CHANNEL_WIDTHS = {1, 4, 4, 4, 3, 4};

    private static final int KIND_BITS = (1 << CELL_SHIFT) - 1;

    private record Batch(
            int start,
            int end,
            BlendMode blendMode,
            DepthTest depthTest,
            List<MaterialShader> shaders,
            int features,
            List<Integer> slots,
            List<Integer> materialImages) {
        Batch(DrawList list, int index) {
            this(
                    list.start(index),
                    list.end(index),
                    list.blendMode(index),
                    list.depthTest(index),
                    list.shaders(index),
                    list.features(index),
                    IntStream.range(0, list.slotCount(index))
                            .mapToObj(slot -> list.slotImage(index, slot))
                            .toList(),
                    IntStream.range(0, list.materialImageCount(index))
                            .mapToObj(i -> list.materialImage(index, i))
                            .toList());
        }

        void require(int feature) {
            if ((features & feature) == 0) {
                throw new AssertionError(this + " lacks feature " + feature);
            }
        }
    }

    /** @param clipSpaces the spaces whose clips apply */
    private record Element(int id, boolean inMask, int gradient, Paint paint, List<Integer> clipSpaces) {}

    private final int textureSlots;
    private final DecodedBuffer buffer = new DecodedBuffer();
    private final StoredRecords sprites = new StoredRecords();
    private final DecodedImages images = new DecodedImages();
    private final List<Batch> batches = new ArrayList<>();
    private long sequence = FramePacket.NONE;
    private int deepestSpaceChain;
    private int masksDrawn;
    private int lastMaskWidth;
    private int underlays;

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
        buffer.apply(packet);
        images.apply(packet);
        masksDrawn = packet.masks().batchCount();
        for (int mask = 0; mask < masksDrawn; mask++) {
            drawMask(packet.masks(), mask);
        }
        batches.clear();
        for (int index = 0; index < packet.drawList().batchCount(); index++) {
            batches.add(new Batch(packet.drawList(), index));
            assertThat(batches.get(index).slots).hasSizeLessThanOrEqualTo(textureSlots);
        }
        return this;
    }

    /** Returns how many bytes of a table the last packet carried. */
    public int uploadedBytes(Table table) {
        return buffer.uploadedBytes.getOrDefault(table, 0);
    }

    /** Returns how many textures, or parts of them, the last packet brought. */
    public int textureUploads() {
        return images.uploads;
    }

    public int uploadedPixels() {
        return images.uploadedPixels;
    }

    /** Returns how many texels of the glyph image the last packet brought. */
    public int uploadedGlyphTexels() {
        return images.glyphs.uploadedTexels;
    }

    /** Returns the picture that each grey glyph shows, in a UI of nothing but text. */
    public List<ByteBuffer> glyphPictures() {
        List<Triangle> triangles = triangles();
        return IntStream.range(0, triangles.size() / 2)
                .mapToObj(quad -> triangles.get(2 * quad))
                .filter(triangle -> DecodedGlyphs.kind(triangle.corners().get(0).u()) != GLYPH_COLOR)
                .map(images.glyphs::picture)
                .toList();
    }

    /** Returns how many entries draw the shadows and outlines of texts. They are not among the {@link #triangles()}. */
    public int underlayEntries() {
        underlays = 0;
        triangles();
        return underlays;
    }

    public int heldImages() {
        return images.count();
    }

    public int atlasLayers() {
        return images.info(ATLAS_IMAGE).layers();
    }

    /** Returns how many masks the last packet had drawn afresh. */
    public int masksDrawn() {
        return masksDrawn;
    }

    /** Returns the width of the tile that was drawn last. */
    public int lastMaskWidth() {
        return lastMaskWidth;
    }

    public long texels(int image) {
        return (long) images.info(image).width()
                * images.info(image).height()
                * images.info(image).layers();
    }

    public int bufferBytes() {
        return buffer.words.length * 4;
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
        return batches.stream()
                .flatMap(batch -> triangles(batch, false).stream())
                .toList();
    }

    static Vector4f channels(int color) {
        return new Vector4f(Colors.red(color), Colors.green(color), Colors.blue(color), Colors.alpha(color));
    }

    private void drawMask(MaskList masks, int mask) {
        DecodedImages.Area area = new DecodedImages.Area();
        area.layer = masks.layer(mask);
        area.left = masks.left(mask);
        area.top = masks.top(mask);
        area.width = masks.width(mask);
        lastMaskWidth = area.width;
        area.height = masks.height(mask);
        area.hard = masks.isHard(mask);
        area.shown = new float[] {masks.xMin(mask), masks.yMin(mask), masks.xMax(mask), masks.yMax(mask)};
        area.mask = triangles(new Batch(masks, mask), true);
        assertThat(area.mask.stream().flatMap(triangle -> triangle.corners().stream()))
                .allMatch(at -> at.x() > area.shown[0]
                        && at.y() > area.shown[1]
                        && at.x() < area.shown[2]
                        && at.y() < area.shown[3]);
        images.write(MASK_IMAGE, area);
    }

    private List<Triangle> triangles(Batch batch, boolean inMask) {
        List<Triangle> triangles = new ArrayList<>();
        Map<Integer, Element> elements = new HashMap<>();
        for (int position = batch.start; position < batch.end; position++) {
            int entry =
                    buffer.word(Table.BLOCKS, position / BLOCK_ENTRIES, 0) * BLOCK_ENTRIES + position % BLOCK_ENTRIES;
            int owner = buffer.word(Table.ENTRIES, entry, 0);
            int primitive = buffer.word(Table.ENTRIES, entry, 1);
            if (draws(primitive)) {
                Element element = elements.computeIfAbsent(
                        owner & ((1 << COPY_SHIFT) - 1),
                        id -> element(batch, id, inMask, owner & (HAS_GRADIENT | HAS_CORNER_COLORS)));
                int copy = (owner >>> COPY_SHIFT) & 7;
                if (copy >= COPY_SHADOW) {
                    batch.require(FEATURE_UNDERLAYS);
                    underlays++;
                } else if (copy > 0 && buffer.word(Table.PARAMETERS, effectsOf(element), 3) == COPIES_ARE_HALO) {
                    decodeHalo(element, primitive, triangles);
                } else if (element.paint != null && (primitive & KIND_BITS) >= KIND_TILES) {
                    position += decodeSprite(batch, position, element, copy, triangles) - 1;
                } else if (element.paint != null) {
                    decode(
                            element,
                            (owner & ~(HAS_GRADIENT | HAS_CORNER_COLORS)) >>> CHANNELS_SHIFT,
                            copy,
                            primitive,
                            triangles);
                    checkGlyph(batch, element, triangles.get(triangles.size() - 1));
                }
            }
        }
        return triangles;
    }

    private boolean draws(int primitive) {
        int kind = primitive & KIND_BITS;
        return kind != KIND_NONE
                && (kind != KIND_GLYPH || (buffer.word(Table.GEOMETRY, 0, primitive >>> OFFSET_SHIFT) & IS_STYLE) == 0);
    }

    private int primitiveAt(int position) {
        int block = buffer.word(Table.BLOCKS, position / BLOCK_ENTRIES, 0);
        return buffer.word(Table.ENTRIES, block * BLOCK_ENTRIES + position % BLOCK_ENTRIES, 1);
    }

    /** Decodes the fill or the tiled sprite whose entries start at a position, and returns how many it has. */
    private int decodeSprite(Batch batch, int position, Element element, int copy, List<Triangle> triangles) {
        int primitive = primitiveAt(position);
        int at = buffer.start(Table.GEOMETRY) + (primitive >>> OFFSET_SHIFT);
        int[] cells;
        VertexHelper mesh;
        if ((primitive & KIND_BITS) == KIND_FILL) {
            boolean radial = ((buffer.words[at + 9] >>> FILL_QUARTERS_SHIFT) & 3) != 0;
            batch.require(FEATURE_FILLS);
            batch.require(radial ? FEATURE_CUTS : FEATURE_FILLS);
            cells = IntStream.range(0, radial ? 4 : 1).toArray();
            mesh = sprites.fill(buffer.words, at);
        } else {
            batch.require(FEATURE_TILES);
            boolean bordered = cellOf(primitive) == 0;
            boolean hollow = bordered && cellOf(primitiveAt(position + 4)) != 4;
            cells = IntStream.range(0, 9)
                    .filter(cell -> cell == 4 ? !hollow : bordered)
                    .toArray();
            mesh = sprites.tiles(buffer.words, at, !hollow);
        }
        for (int i = 0; i < cells.length; i++) {
            assertThat(position + i).isLessThan(batch.end);
            assertThat(primitiveAt(position + i)).isEqualTo(primitive + ((cells[i] - cells[0]) << CELL_SHIFT));
        }
        List<Triangle.Corner> corners = IntStream.range(0, mesh.currentIndexCount())
                .map(mesh::index)
                .mapToObj(i -> place(
                        element,
                        copy,
                        new Vector4f(mesh.x(i), mesh.y(i), mesh.u(i), mesh.v(i)),
                        colored(element, mesh.color(i), 0),
                        NO_EXTRAS))
                .toList();
        for (int i = 0; i < corners.size(); i += 3) {
            triangles.add(new Triangle(corners.subList(i, i + 3), element.paint));
        }
        return cells.length;
    }

    private int effectsOf(Element element) {
        return buffer.word(Table.ELEMENTS, element.id, 4);
    }

    private float shareOfRect(Element element, int axis, float position) {
        float min = buffer.real(Table.RECTS, element.id, axis);
        float max = min + buffer.real(Table.RECTS, element.id, 2 + axis);
        return max > min ? Math.max(0, Math.min(1, (position - min) / (max - min))) : 0.5f;
    }

    private int gradientAt(Element element, float x, float y) {
        int gradient = effectsOf(element) + 1;
        if (element.gradient == HAS_CORNER_COLORS) {
            int[] corners = IntStream.range(0, 4)
                    .map(word -> buffer.word(Table.PARAMETERS, gradient, word))
                    .toArray();
            float across = shareOfRect(element, 0, x);
            return Colors.lerp(
                    Colors.lerp(corners[0], corners[3], across),
                    Colors.lerp(corners[1], corners[2], across),
                    shareOfRect(element, 1, y));
        }
        float start = 0;
        float end = 0;
        float along = 0;
        for (int axis = 0; axis < 2; axis++) {
            float direction = buffer.real(Table.PARAMETERS, gradient, axis);
            float min = buffer.real(Table.RECTS, element.id, axis);
            float max = min + buffer.real(Table.RECTS, element.id, 2 + axis);
            start += Math.min(min * direction, max * direction);
            end += Math.max(min * direction, max * direction);
            along += (axis == 0 ? x : y) * direction;
        }
        float fraction = end > start ? Math.max(0, Math.min(1, (along - start) / (end - start))) : 0.5f;
        return Colors.lerp(
                buffer.word(Table.PARAMETERS, gradient, 2), buffer.word(Table.PARAMETERS, gradient, 3), fraction);
    }

    /** Gives a halo as the clear quad that it is among vertices. */
    private void decodeHalo(Element element, int primitive, List<Triangle> triangles) {
        int at = buffer.start(Table.GEOMETRY) + (primitive >>> OFFSET_SHIFT);
        VertexHelper mesh =
                (primitive & KIND_BITS) == KIND_FILL ? sprites.fill(buffer.words, at) : sprites.quad(buffer.words, at);
        if (element.paint == null || cellOf(primitive) != 0 || mesh.currentVertCount() == 0) {
            return;
        }
        float reach = buffer.real(Table.PARAMETERS, effectsOf(element), 0);
        Vector4f box = mesh.bounds(new Vector4f()).add(-reach, -reach, reach, reach);
        List<Triangle.Corner> corners = IntStream.of(0, 1, 2, 2, 3, 0)
                .mapToObj(i -> new Vector4f(i < 2 ? box.x : box.z, i == 1 || i == 2 ? box.w : box.y, 0, 0))
                .map(vertex -> place(element, 0, vertex, Colors.CLEAR, NO_EXTRAS))
                .toList();
        triangles.add(new Triangle(corners.subList(0, 3), element.paint));
        triangles.add(new Triangle(corners.subList(3, 6), element.paint));
    }

    private static int cellOf(int primitive) {
        return (primitive >>> CELL_SHIFT) & 15;
    }

    private void checkGlyph(Batch batch, Element element, Triangle triangle) {
        if (buffer.word(Table.ELEMENTS, element.id, 5) != NO_PARAMETERS) {
            int kind = DecodedGlyphs.kind(triangle.corners().get(0).u());
            if (kind == GLYPH_COLOR) {
                batch.require(FEATURE_ATLAS);
            } else if (kind != GLYPH_NONE) {
                images.glyphs.picture(triangle);
            }
        }
    }

    /** The paint is null if a clip lets nothing pass. */
    private Element element(Batch batch, int id, boolean inMask, int gradient) {
        if (gradient != 0) {
            batch.require(gradient == HAS_GRADIENT ? FEATURE_GRADIENTS : FEATURE_CORNERS);
        }
        List<Texture> textures = new ArrayList<>();
        List<Float> numbers = new ArrayList<>();
        readRegion(batch, buffer.word(Table.ELEMENTS, id, 1), textures, numbers);
        batch.materialImages.forEach(image -> textures.add(images.texture(image, 0, 0, 0)));
        int box = buffer.word(Table.ELEMENTS, id, 2);
        if (box != NO_PARAMETERS) {
            if (buffer.word(Table.PARAMETERS, box, 3) == SHAPE_CUT) {
                batch.require(FEATURE_CUTS);
            } else {
                batch.require(FEATURE_BOXES);
                IntStream.of(0, 1, 2, 4, 5, 6, 7)
                        .forEach(word -> numbers.add(buffer.real(Table.PARAMETERS, box, word)));
            }
        }
        int text = buffer.word(Table.ELEMENTS, id, 5);
        if (text != NO_PARAMETERS) {
            batch.require(FEATURE_TEXT);
            IntStream.of(0, 1, 2).forEach(word -> numbers.add(buffer.real(Table.PARAMETERS, text, word)));
        }
        int values = batch.shaders.stream()
                .mapToInt(shader -> shader.parameters().size())
                .sum();
        for (int word = 0; !batch.shaders.isEmpty() && word < 4 + 4 * values; word++) {
            int block = buffer.word(Table.ELEMENTS, id, 3);
            numbers.add(
                    word < 4
                            ? buffer.real(Table.RECTS, buffer.word(Table.PARAMETERS, block, 0), word)
                            : buffer.real(Table.PARAMETERS, block, word));
        }

        List<Paint.Clip> clips = new ArrayList<>();
        List<Integer> clipSpaces = new ArrayList<>();
        int spaceWord = buffer.word(Table.ELEMENTS, id, 0);
        int own = spaceWord & NUMBER_BITS;
        int space = inMask || (spaceWord & IGNORES_CLIPS) != 0 ? NO_SPACE : own;
        while (space >= 0) {
            int clipWord = buffer.word(Table.SPACES, space, 15);
            int block = space == own && (spaceWord & OWNS_SPACE) != 0 ? NO_PARAMETERS : clipWord & NUMBER_BITS;
            int flags = block == NO_PARAMETERS ? 0 : buffer.word(Table.PARAMETERS, block, 7);
            if (flags != 0) {
                batch.require(FEATURE_CLIPS);
                if ((flags & CLIP_ALL) != 0) {
                    return new Element(id, inMask, gradient, null, clipSpaces);
                }
                if (!clips.isEmpty()) {
                    batch.require(FEATURE_NESTED_CLIPS);
                }
                clips.add(readClip(batch, block, flags));
                clipSpaces.add(space);
            }
            space = (clipWord & ENDS_CLIPS) != 0 ? NO_SPACE : buffer.word(Table.SPACES, space, 12);
        }
        Paint.Mode mode = new Paint.Mode(batch.depthTest, !inMask && readMode(batch, own));
        return new Element(
                id,
                inMask,
                gradient,
                new Paint(textures, batch.blendMode, batch.shaders, numbers, clips, mode),
                clipSpaces);
    }

    /** Checks that the batch has the code for a space's root canvas and no more, and returns whether that snaps. */
    private boolean readMode(Batch batch, int space) {
        int top = space;
        while (buffer.word(Table.SPACES, top, 12) >= 0) {
            top = buffer.word(Table.SPACES, top, 12);
        }
        boolean snaps = (buffer.word(Table.SPACES, top, 15) & SNAPS) != 0;
        boolean hasView = buffer.word(Table.SPACES, top, 12) != NO_SPACE;
        assertThat(batch.features & (FEATURE_VIEWS | FEATURE_SNAPPING))
                .isEqualTo((hasView ? FEATURE_VIEWS : 0) | (snaps ? FEATURE_SNAPPING : 0));
        return snaps;
    }

    private void readRegion(Batch batch, int region, List<Texture> textures, List<Float> numbers) {
        int image = buffer.word(Table.REGIONS, region, 4);
        if (image == NO_IMAGE) {
            textures.add(Texture.WHITE);
            return;
        }
        int origin = buffer.word(Table.REGIONS, region, 6);
        int layer = buffer.word(Table.REGIONS, region, 7);
        Texture texture = images.texture(image, layer & NUMBER_BITS, origin & 0xFFFF, origin >>> 16);
        textures.add(texture);
        assertThat(buffer.word(Table.REGIONS, region, 5)).isEqualTo((texture.height() << 16) | texture.width());
        if (image == ATLAS_IMAGE) {
            batch.require(FEATURE_ATLAS);
            assertThat((layer & NEAREST) != 0).isEqualTo(texture.filter() == Texture.Filter.NEAREST);
        } else {
            assertThat(batch.slots).contains(image);
        }
        if (texture.hasMipmaps()) {
            batch.require(FEATURE_MIPMAPS);
        }
        for (int i = 0; i < 4; i++) {
            float limit = buffer.real(Table.REGIONS, region, i);
            float texelsFromEdge = (i < 2 ? limit : 1 - limit) * (i % 2 == 0 ? texture.width() : texture.height());
            if (texture.hasMipmaps() && texelsFromEdge > 1) {
                batch.require(FEATURE_MIPMAPPED_PARTS);
            }
            numbers.add(Math.abs(limit) > 1e6 ? 0 : limit);
        }
    }

    private Paint.Clip readClip(Batch batch, int block, int flags) {
        List<Float> rect = IntStream.range(0, (flags & CLIP_RECT) == 0 ? 0 : 7)
                .mapToObj(word -> buffer.real(Table.PARAMETERS, block, word))
                .toList();
        if ((flags & CLIP_MASK) == 0) {
            return new Paint.Clip(rect, List.of(), false, false);
        }
        batch.require(FEATURE_MASKS);
        int size = images.info(MASK_IMAGE).width();
        float[] map = new float[8];
        for (int i = 0; i < map.length; i++) {
            map[i] = buffer.real(Table.PARAMETERS, block + 2, i) * size;
        }
        DecodedImages.Area tile = images.find(MASK_IMAGE, flags >>> MASK_LAYER_SHIFT, (int) map[4], (int) map[5]);
        Vector4f mapped = new Vector4f(tile.shown[0], tile.shown[3], tile.shown[2], tile.shown[1])
                .mul(map[0], map[1], map[0], map[1])
                .add(map[2], map[3], map[2], map[3]);
        assertThat(mapped.distance(tile.left, tile.top, tile.left + tile.width, tile.top + tile.height))
                .isLessThan(0.05f);
        return new Paint.Clip(rect, tile.mask, tile.hard, (flags & CLIP_INVERTED) != 0);
    }

    private void decode(Element element, int channels, int copy, int primitive, List<Triangle> triangles) {
        int[] words = buffer.words;
        int kind = primitive & KIND_BITS;
        int at = buffer.start(Table.GEOMETRY) + (primitive >>> OFFSET_SHIFT);
        int cell = cellOf(primitive);
        Triangle.Corner[] corners = new Triangle.Corner[4];
        for (int corner = 0; corner < 4; corner++) {
            if (kind == KIND_PAIR) {
                int vertex = at + words[at + corner];
                corners[corner] = place(
                        element,
                        copy,
                        vertexAt(vertex, vertex + 1, 2),
                        colored(element, words[vertex + 4], 0),
                        extras(vertex + VERTEX_WORDS, channels));
            } else if (kind == KIND_GLYPH) {
                assertThat(buffer.word(Table.ELEMENTS, element.id, 5)).isNotEqualTo(NO_PARAMETERS);
                int style = at - (words[at] >>> STYLE_SHIFT);
                assertThat(words[style] & IS_STYLE).isNotZero();
                int quad = buffer.start(Table.GLYPHS) + words[at] % (1 << STYLE_SHIFT) * Table.GLYPHS.recordWords();
                Vector4f vertex = vertexAt(quad + (corner & 2), quad + (corner == 1 || corner == 2 ? 3 : 1), 4);
                vertex.x = buffer.real(at + 1) + vertex.x * Math.abs(buffer.real(style));
                vertex.y = buffer.real(at + 2) + vertex.y * Math.abs(buffer.real(style + 1));
                corners[corner] =
                        place(element, copy, vertex, colored(element, words[style + 2], words[style + 1]), NO_EXTRAS);
            } else {
                int[] lines = kind == KIND_QUAD ? new int[] {0, 2} : new int[] {0, 10, 12, 2};
                int x = at + lines[cell / 3 + corner / 2];
                int y = at + 1 + lines[cell % 3 + (corner == 1 || corner == 2 ? 1 : 0)];
                corners[corner] = place(
                        element, copy, vertexAt(x, y, 4), colored(element, words[at + 8], words[at + 9]), NO_EXTRAS);
            }
        }
        triangles.add(new Triangle(List.of(corners[0], corners[1], corners[2]), element.paint));
        if (kind != KIND_PAIR || words[at + 3] != words[at]) {
            triangles.add(new Triangle(List.of(corners[2], corners[3], corners[0]), element.paint));
        }
    }

    /** Returns x, y, u and v. */
    private Vector4f vertexAt(int xWord, int yWord, int toUv) {
        return new Vector4f(
                buffer.real(xWord), buffer.real(yWord), buffer.real(xWord + toUv), buffer.real(yWord + toUv));
    }

    private int colored(Element element, int own, int flags) {
        return multiply(own, buffer.word(Table.COLORS, element.id, 0) | ((flags & KEEPS_RGB) == 0 ? 0 : ~0xFF));
    }

    static int multiply(int first, int second) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> (((first >>> shift) & 0xFF) * ((second >>> shift) & 0xFF) / 0xFF) << shift)
                .sum();
    }

    private List<Float> extras(int first, int channels) {
        List<Float> extras = new ArrayList<>();
        int at = first;
        for (int channel = 0; channel < CHANNEL_WIDTHS.length; channel++) {
            for (int i = 0; i < CHANNEL_WIDTHS[channel]; i++) {
                extras.add((channels & (1 << channel)) == 0 ? 0 : buffer.real(at++));
            }
        }
        return extras;
    }

    private Triangle.Corner place(Element element, int copy, Vector4f vertex, int ownColor, List<Float> extras) {
        float x = vertex.x;
        float y = vertex.y;
        int shaded = element.gradient != 0 ? Colors.multiply(ownColor, gradientAt(element, x, y)) : ownColor;
        int color = shaded;
        if (copy > 0) {
            int copies = buffer.word(Table.ELEMENTS, element.id, 4);
            x += buffer.real(Table.PARAMETERS, copies, 0) * (copy <= 2 ? 1 : -1);
            y += buffer.real(Table.PARAMETERS, copies, 1) * (copy % 2 == 1 ? 1 : -1);
            color = buffer.word(Table.PARAMETERS, copies, 2);
            if (buffer.word(Table.PARAMETERS, copies, 3) == COPIES_MULTIPLY_ALPHA) {
                color = (color & ~0xFF) | ((color & 0xFF) * (shaded & 0xFF) / 255);
            }
        }
        Vector3f position = new Vector3f(x, y, extras.get(0));
        Vector4f screen = new Vector4f(x, y, 0, 1);
        Vector4f tinted = channels(color);
        List<Vector2f> inClips = new ArrayList<>();
        if (!element.inMask) {
            int id = element.id;
            position.x = buffer.real(Table.BASES, id, 0) * x + buffer.real(Table.BASES, id, 2) * y;
            position.y = buffer.real(Table.BASES, id, 1) * x + buffer.real(Table.BASES, id, 3) * y;
            position.z *= buffer.real(Table.BASES, id, 4);
            position.add(buffer.real(Table.POSITIONS, id, 0), buffer.real(Table.POSITIONS, id, 1), 0);
            int first = buffer.word(Table.ELEMENTS, id, 0) & NUMBER_BITS;
            int chain = 0;
            for (int space = first; space >= 0; space = buffer.word(Table.SPACES, space, 12)) {
                if (element.clipSpaces.contains(space)) {
                    inClips.add(new Vector2f(position.x, position.y));
                }
                int parent = buffer.word(Table.SPACES, space, 12);
                if (parent < NO_SPACE) {
                    screen = throughView(~parent, matrix(space), position);
                } else {
                    matrix(space).transformPosition(position);
                    screen.set(position.x, position.y, 0, 1);
                }
                deepestSpaceChain = Math.max(deepestSpaceChain, ++chain);
            }
            tinted.mul(channels(buffer.word(Table.TINTS, id, 0)));
            for (int space = first; space != NO_SPACE; space = buffer.word(Table.SPACES, space, 14)) {
                tinted.w *= buffer.real(Table.SPACES, space, 13);
            }
        }
        return new Triangle.Corner(screen, vertex.z, vertex.w, tinted, extras, inClips);
    }

    private Vector4f throughView(int block, Matrix4x3f top, Vector3f point) {
        float[] cells = new float[32];
        for (int i = 0; i < 28; i++) {
            cells[i] = buffer.real(Table.PARAMETERS, block, i);
        }
        Vector4f pivot = new Vector4f(top.getTranslation(new Vector3f()), 1).mul(new Matrix4f().set(cells, 0));
        Vector4f offset = new Vector4f(top.transformDirection(point), 1).mul(new Matrix4f().set(cells, 16));
        return offset.mul(buffer.word(Table.PARAMETERS, block, 28) == 1 ? pivot.w : 1)
                .add(pivot);
    }

    private Matrix4x3f matrix(int space) {
        float[] cells = new float[12];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = buffer.real(Table.SPACES, space, i);
        }
        return new Matrix4x3f().set(cells);
    }
}
