package dev.gesso.internal;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.FramePacket;
import dev.gesso.internal.batch.Batcher;
import dev.gesso.internal.clip.Clips;
import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.geometry.StoredEffects;
import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.packet.Packet;
import dev.gesso.internal.packet.PacketWriter;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.table.ViewRecords;

/**
 * Everything that one UI keeps for the GPU. It knows elements, spaces and layers by number, and nothing of the tree that
 * they come from.
 */
public final class DrawData {
    public final Elements elements = new Elements();
    public final Spaces spaces = new Spaces();
    public final DrawOrder order = new DrawOrder();
    public final GeometryArena geometry;
    public final Paints paints;
    public final Batcher batcher;
    public final Clips clips;
    public final StoredEffects meshEffects;
    public final GlyphAtlas glyphs;
    public final ViewRecords views;

    private final TextureCache textures = new TextureCache();
    private final PacketWriter packets;

    /** Starts empty. Rebuilds will write to the given mesh. */
    public DrawData(MeshBuffer lentMesh) {
        Parameters parameters = new Parameters();
        geometry = new GeometryArena(lentMesh, order);
        meshEffects = new StoredEffects(elements, parameters, geometry);
        paints = new Paints(elements, parameters, order, geometry, meshEffects, textures);
        glyphs = new GlyphAtlas(elements, geometry, textures);
        views = new ViewRecords(parameters);
        batcher = new Batcher(elements, spaces, geometry, paints, order);
        clips = new Clips(parameters, spaces, paints, textures, order, batcher);
        packets = new PacketWriter(
                batcher.blocks,
                order.records,
                geometry.records,
                elements.positions,
                elements.tints,
                elements.records,
                spaces.records,
                paints.regionRecords,
                parameters.records,
                elements.colors,
                geometry.glyphQuads.records,
                elements.bases,
                elements.rects);
    }

    /** Returns an untextured, untinted element with no mesh and no place in the order. The caller sets its transform. */
    public int createElement() {
        int element = elements.allocate();
        geometry.ensureElements(elements.records.capacity());
        order.ensureElements(elements.records.capacity());
        return element;
    }

    /** Returns an element to the state of a new one, ready to be freed. */
    public void clearElement(int element) {
        order.remove(element);
        order.setCulled(element, false);
        geometry.clear(element);
        paints.clear(element);
        meshEffects.clear(element);
    }

    /** Call once for each update. It frees textures that have been idle too long, and lets unused glyphs be evicted. */
    public void age() {
        textures.age();
        glyphs.age();
    }

    /** Returns whether the next packet would change the picture. */
    public boolean hasChanges() {
        return batcher.isStale()
                || packets.hasChanges()
                || clips.hasChanges()
                || textures.hasStalePixels()
                || glyphs.hasRedraws();
    }

    /** Returns what changed since the packet with the given number. {@link Batcher#flushOrder} comes first. */
    public FramePacket capture(long appliedSequence, int textureSlots, int screenWidth, int screenHeight) {
        if (textureSlots < 1 || textureSlots > DrawFormat.MAX_TEXTURE_SLOTS) {
            throw new IllegalArgumentException(
                    "textureSlots must be from 1 to " + DrawFormat.MAX_TEXTURE_SLOTS + ", not " + textureSlots);
        }
        if (clips.hasMasks()) {
            clips.allotTiles(hasChanges(), screenWidth, screenHeight);
        }
        Packet packet = packets.begin(appliedSequence, screenWidth, screenHeight);
        boolean keyframe = packet.isKeyframe();
        batcher.update(textureSlots, packet.batches);
        // In this order, since redraws update textures, masks show textures, and each step may replace images.
        boolean redrawn = glyphs.redraw();
        textures.drainUploads(packet.images, keyframe);
        glyphs.drain(packet.glyphs, keyframe);
        clips.drain(packet.masks, keyframe, redrawn);
        textures.images.drain(packet.images, keyframe);
        packets.copyTables();
        return packet;
    }
}
