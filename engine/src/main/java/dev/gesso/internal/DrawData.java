package dev.gesso.internal;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.FramePacket;
import dev.gesso.material.BlendMode;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one UI keeps for the GPU. It knows elements, spaces and layers by number, and nothing of the tree that
 * they come from.
 */
public final class DrawData {
    public final Elements elements = new Elements();
    public final Spaces spaces = new Spaces();
    public final DrawOrder order = new DrawOrder();
    public final GeometryArena geometry;

    private final Regions regions = new Regions();
    private final Batcher batcher = new Batcher();
    private final PacketWriter packets;
    private List<Layer> layers = List.of();
    private boolean batchesStale;
    private int batchedSlots;

    /** @param lentMesh the mesh that rebuilds will write to */
    public DrawData(MeshBuffer lentMesh) {
        geometry = new GeometryArena(lentMesh, order::entriesChanged);
        packets = new PacketWriter(
                batcher.blocks,
                order.entries.records,
                geometry.records,
                elements.positions,
                elements.tints,
                elements.records,
                spaces.records,
                regions.records);
    }

    /** Returns an untextured element with no mesh and no place in the order. The caller sets its transform and tint. */
    public int createElement() {
        int element = elements.allocate();
        geometry.ensureElements(elements.records.capacity());
        order.ensureElements(elements.records.capacity());
        return element;
    }

    public void destroyElement(int element) {
        order.remove(element);
        order.setCulled(element, false);
        geometry.clear(element);
        setPaint(element, BlendMode.NORMAL, Texture.WHITE, null);
        elements.free(element);
    }

    /** Sets how an element blends and what it samples: a sprite of the texture or, given none, all of it. */
    @SuppressWarnings("EnumOrdinal") // Batches turns it back.
    public void setPaint(int element, BlendMode blendMode, Texture texture, @Nullable Sprite sprite) {
        int region = regions.acquire(texture, sprite);
        regions.release(elements.region(element));
        elements.setRegion(element, region);
        order.setState(element, PipelineState.of(blendMode.ordinal(), regions.textureOf(region)));
    }

    /** Sets the layers to draw, back to front. */
    public void setLayers(List<Layer> backToFront) {
        layers = backToFront;
        batchesStale = true;
    }

    /** Brings the entries of the draw order up to date. */
    public void flushOrder() {
        batchesStale |= order.flush(geometry);
    }

    /** Call once for each update: it lets go of textures that have not been shown for long. */
    public void ageTextures() {
        regions.textures.age();
    }

    /** Returns what changed since the packet with the given number. {@link #flushOrder} comes first. */
    public FramePacket capture(long appliedSequence, int textureSlots, int screenWidth, int screenHeight) {
        if (textureSlots < 1 || textureSlots > DrawFormat.MAX_TEXTURE_SLOTS) {
            throw new IllegalArgumentException(
                    "textureSlots must be from 1 to " + DrawFormat.MAX_TEXTURE_SLOTS + ", not " + textureSlots);
        }
        if (batchesStale || textureSlots != batchedSlots) {
            batcher.rebuild(layers, textureSlots);
            batchesStale = false;
            batchedSlots = textureSlots;
        }
        Packet packet = packets.write(appliedSequence, screenWidth, screenHeight);
        regions.textures.drainChanges(packet);
        packet.batches.copyFrom(batcher.batches);
        return packet;
    }
}
