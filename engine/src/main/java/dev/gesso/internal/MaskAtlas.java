package dev.gesso.internal;

import dev.gesso.frame.DrawFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Gives each mask a tile of the mask image, and has the renderer draw the tiles whose graphics changed.
 *
 * <p>A tile shows its graphic in that graphic's own coordinates, at about the scale that it has on the screen, so moving or
 * turning a mask draws nothing. Tiles can always be drawn again, so when the image has to grow they simply start afresh.
 */
final class MaskAtlas {
    private static final int MIN_PAGE = 256;
    private static final int MAX_PAGE = 4096;
    private static final int MAX_LAYERS = 16;

    private static final float MIN_SCALE = 1e-6f;

    /** Clear texels round each tile, which is what a sample outside it gets. */
    private static final int BORDER = 1;

    /** Tiles come in steps, so that a mask which keeps changing size mostly keeps its tile. */
    private static final int SIZE_STEP = 16;

    /** Densities come in this many steps to an octave: a zoom redraws seldom, and the usual display scales are met exactly. */
    private static final int DENSITY_STEPS = 8;

    private final Copies copies;
    private final Consumer<Clip> onPlaced;
    private final List<Clip> placed = new ArrayList<>();
    private final List<Clip> awaitingDrawing = new ArrayList<>();
    private final Chunk entries = new Chunk();
    private final Bounds mesh = new Bounds();
    private ShelfPacker packer = new ShelfPacker(MIN_PAGE, MAX_LAYERS);
    private int imageSize;
    private int imageLayers;

    MaskAtlas(Copies copies, Consumer<Clip> onPlaced) {
        this.copies = copies;
        this.onPlaced = onPlaced;
    }

    int pageSize() {
        return packer.size;
    }

    boolean hasChanges() {
        return !awaitingDrawing.isEmpty();
    }

    boolean suits(Clip clip, float pixelsPerUnit) {
        return clip.tile.isPlaced() && clip.scale == roundUp(pixelsPerUnit);
    }

    /** Aligns the texels with a corner of the rect, which layout most often puts on a whole pixel. */
    void redraw(Clip clip, float pixelsPerUnit, float cornerX, float cornerY) {
        copies.measure(clip.maskElement, mesh);
        if (!(pixelsPerUnit > MIN_SCALE && mesh.xMax > mesh.xMin && mesh.yMax > mesh.yMin && mesh.isFinite())) {
            release(clip);
            return;
        }
        clip.scale = roundUp(pixelsPerUnit);
        float density =
                Math.min(clip.scale, (MAX_PAGE - SIZE_STEP) / Math.max(mesh.xMax - mesh.xMin, mesh.yMax - mesh.yMin));
        float left = cornerX + ((float) Math.floor((mesh.xMin - cornerX) * density) - BORDER) / density;
        float bottom = cornerY + ((float) Math.floor((mesh.yMin - cornerY) * density) - BORDER) / density;
        int width = tileSize((mesh.xMax - left) * density);
        int height = tileSize((mesh.yMax - bottom) * density);
        clip.density = density;
        clip.area.set(left, bottom, left + width / density, bottom + height / density);
        if (!clip.tile.isPlaced() || clip.tile.width != width || clip.tile.height != height) {
            release(clip);
            place(clip, width, height);
        }
        onPlaced.accept(clip);
        request(clip);
    }

    void release(Clip clip) {
        if (clip.tile.isPlaced()) {
            packer.remove(clip.tile);
            Clip last = placed.remove(placed.size() - 1);
            if (last != clip) {
                last.tileIndex = clip.tileIndex;
                placed.set(last.tileIndex, last);
            }
        }
    }

    /** Forgets the requests of masks that are gone, so that they cannot pile up in a UI that is never drawn. */
    void prune() {
        if (awaitingDrawing.size() > 2 * placed.size()) {
            awaitingDrawing.forEach(clip -> clip.awaitsDrawing = clip.tile.isPlaced());
            awaitingDrawing.removeIf(clip -> !clip.awaitsDrawing);
        }
    }

    /** Adds the image's changes and the tiles to draw to a packet, whose uploads are known by now. */
    void drain(Packet packet, Paints paints, DrawOrder order, Batcher batcher) {
        boolean renewed = packet.isKeyframe() || packer.layerCount() != imageLayers || packer.size != imageSize;
        if (renewed) {
            imageSize = packer.size;
            imageLayers = packer.layerCount();
            paints.textures.images.set(DrawFormat.MASK_IMAGE, ImageTable.array(imageSize, imageLayers));
        }
        for (int i = 0; (renewed || paints.textures.changesIn(packet)) && i < placed.size(); i++) {
            if (renewed || paints.changesIn(placed.get(i).maskElement, packet)) {
                request(placed.get(i));
            }
        }
        packet.masks.clear();
        if (awaitingDrawing.isEmpty()) {
            return;
        }

        entries.size = 0;
        for (int i = 0; i < awaitingDrawing.size(); i++) {
            if (awaitingDrawing.get(i).tile.isPlaced()) {
                entries.append(awaitingDrawing.get(i).maskElement);
            }
        }
        order.entries.list(entries, true);
        order.entries.write(entries);
        int position = batcher.appendExtra(entries);
        for (int i = 0; i < awaitingDrawing.size(); i++) {
            Clip clip = awaitingDrawing.get(i);
            clip.awaitsDrawing = false;
            if (clip.tile.isPlaced()) {
                int end = position + order.entries.entryCount(clip.maskElement);
                int unclipped = order.state(clip.maskElement) & ~PipelineState.CLIPS;
                packet.masks.add(position, end, unclipped, paints.materials);
                packet.masks.addTile(clip.tile, clip.area, clip.hard);
                position = end;
            }
        }
        awaitingDrawing.clear();
    }

    private void place(Clip clip, int width, int height) {
        if (placed.isEmpty() && packer.size > 2 * Math.max(MIN_PAGE, Math.max(width, height))) {
            packer = new ShelfPacker(MIN_PAGE, MAX_LAYERS);
        }
        while (!packer.place(clip.tile, width, height)) {
            if (packer.size == MAX_PAGE) {
                throw new IllegalStateException("The masks of one Ui cover at most " + MAX_LAYERS + " times " + MAX_PAGE
                        + " by " + MAX_PAGE + " pixels together");
            }
            // With four times the room, all that fitted before fits again.
            packer = new ShelfPacker(2 * packer.size, MAX_LAYERS);
            for (Clip other : placed) {
                packer.place(other.tile, other.tile.width, other.tile.height);
                onPlaced.accept(other);
                request(other);
            }
        }
        clip.tileIndex = placed.size();
        placed.add(clip);
    }

    private void request(Clip clip) {
        if (!clip.awaitsDrawing) {
            clip.awaitsDrawing = true;
            awaitingDrawing.add(clip);
        }
    }

    /** Rounds up to a step, but not for rounding noise above one. */
    private static float roundUp(float pixelsPerUnit) {
        float step = Math.scalb(1f / DENSITY_STEPS, Math.getExponent(pixelsPerUnit));
        return (float) Math.ceil(pixelsPerUnit / step - 0.01) * step;
    }

    private static int tileSize(float texels) {
        return ((int) Math.ceil(texels) + BORDER + SIZE_STEP - 1) & -SIZE_STEP;
    }
}
