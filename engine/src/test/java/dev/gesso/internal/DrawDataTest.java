package dev.gesso.internal;

import static dev.gesso.frame.DrawFormat.ATLAS_IMAGE;
import static dev.gesso.frame.DrawFormat.MASK_IMAGE;
import static dev.gesso.frame.DrawFormat.MAX_TEXTURE_SLOTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.util.Bounds;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.TextEffects;
import dev.gesso.texture.Texture;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawDataTest {
    private final DrawData data = new DrawData(new MeshBuffer());
    private final Layer layer = new Layer();
    private long applied = FramePacket.NONE;

    DrawDataTest() {
        data.order.segments.move(null, layer);
        data.batcher.layersChanged();
    }

    @Test
    void aNewTintIsAllThatTheNextPacketHolds() {
        addSquare();
        int element = addSquare();
        assertThat(capture().drawList().batchCount()).isEqualTo(1);
        assertThat(data.hasChanges()).isFalse();

        data.elements.setTint(element, 0x11223344);
        assertThat(data.hasChanges()).isTrue();
        FramePacket packet = capture();

        assertThat(packet.copiedBytes()).isEqualTo(4);
        assertThat(packet.copyDestination(0)).isEqualTo(packet.tableOffset(Table.TINTS) + 4 * element);
        assertThat(packet.data().order(ByteOrder.nativeOrder()).getInt()).isEqualTo(0x11223344);
    }

    @Test
    void aRedrawnTextureAndTheMaskThatShowsItGoInOnePacket() {
        Texture texture = DrawParts.white(4, 4);
        int element = addSquare();
        data.paints.setPaint(element, Material.DEFAULT, texture, null);
        data.clips.setMask(data.spaces.allocate(), element, false, false, 1, new Bounds(), box -> true);
        FramePacket first = capture();
        assertThat(IntStream.range(0, first.images().changeCount()).map(first.images()::changedId))
                .containsExactly(ATLAS_IMAGE, MASK_IMAGE);

        data.glyphs.redrawLater(() -> texture.update(0, 0, 1, 1, (x, y) -> 0));
        assertThat(data.hasChanges()).isTrue();
        FramePacket packet = capture();

        assertThat(packet.images().uploadCount()).isEqualTo(1);
        assertThat(packet.masks().batchCount()).isEqualTo(1);
    }

    @Test
    void aClearedElementIsLikeANewOne() {
        int element = addSquare();
        data.paints.setPaint(element, Material.of(BlendMode.ADDITIVE), DrawParts.white(4, 4), null);
        data.paints.setText(element, TextEffects.NONE.withOutline(1, -1), false);
        data.order.setCulled(element, true);
        data.clearElement(element);

        assertThat(data.order.contains(element)).isFalse();
        assertThat(data.order.state(element)).isEqualTo(data.order.state(data.createElement()));
        assertThat(data.order.underlays(element)).isZero();
        assertThat(data.geometry.usedRecords()).isZero();
        assertThat(capture().images().changeCount()).isZero();
    }

    private int addSquare() {
        int element = data.createElement();
        data.geometry.store(element, DrawParts.square(10, 0, 0, 1, 1), 0);
        data.order.insertAfter(layer.head, element);
        return element;
    }

    private FramePacket capture() {
        data.batcher.flushOrder();
        FramePacket packet = data.capture(applied, MAX_TEXTURE_SLOTS, 800, 600);
        applied = packet.sequence();
        return packet;
    }
}
