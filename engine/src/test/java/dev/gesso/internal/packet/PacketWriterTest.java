package dev.gesso.internal.packet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.internal.table.RecordTable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PacketWriterTest {
    private final RecordTable[] tables = Arrays.stream(Table.values())
            .map(table -> new RecordTable(table, 64))
            .toArray(RecordTable[]::new);
    private final RecordTable tints = table(Table.TINTS);
    private final PacketWriter writer = new PacketWriter(tables);
    private long applied = FramePacket.NONE;

    PacketWriterTest() {
        tints.append(60);
    }

    @Test
    void aPacketIsAKeyframeUnlessTheLastWasApplied() {
        assertThat(capture().isKeyframe()).isTrue();
        assertThat(capture().copyCount()).isZero();

        applied--;
        Packet packet = capture();
        assertThat(packet.isKeyframe()).isTrue();
        assertThat(packet.copiedBytes()).isEqualTo(60 * 4);
    }

    @Test
    void changesAtMost80BytesApartGoInOneCopy() {
        capture();
        List.of(0, 21, 43).forEach(record -> tints.setInt(record, 0, 1));
        assertThat(writer.hasChanges()).isTrue();
        Packet packet = capture();

        assertThat(List.of(packet.copySize(0), packet.copySize(1))).containsExactly(22 * 4, 4);
        assertThat(packet.copyDestination(1)).isEqualTo(packet.tableOffset(Table.TINTS) + 43 * 4);
        assertThat(writer.hasChanges()).isFalse();
    }

    @Test
    void aClosedPacketIsReusedOnceHoweverOftenItWasClosed() {
        Packet first = capture();
        assertThat(capture()).isNotSameAs(first);
        first.close();
        first.close();

        assertThat(capture()).isSameAs(first);
        assertThat(capture()).isNotSameAs(first);
    }

    @Test
    void packetsLeftByABacklogAreDropped() {
        List<Packet> backlog = IntStream.range(0, 10).mapToObj(i -> capture()).toList();
        backlog.forEach(Packet::close);
        for (int frame = 0; frame < 600; frame++) {
            capture().close();
        }

        assertThat(IntStream.range(0, 10).mapToObj(i -> capture()).filter(backlog::contains))
                .hasSize(1);
    }

    @Test
    void aPacketGivesBackMemoryThatItHasLongNotNeeded() {
        tints.append(100_000);
        capture().close();
        List<Integer> capacities = new ArrayList<>();
        for (int frame = 0; frame < 310; frame++) {
            try (Packet packet = capture()) {
                capacities.add(packet.data().capacity());
            }
        }

        assertThat(capacities.get(290)).isGreaterThan(400_000);
        assertThat(capacities.get(309)).isEqualTo(16_384);
    }

    @Test
    void afterRandomChangesARenderersBufferEqualsTheTables() {
        SplittableRandom random = new SplittableRandom(5);
        ByteBuffer held = ByteBuffer.allocate(0);
        for (int frame = 0; frame < 300; frame++) {
            for (int edits = random.nextInt(20); edits > 0; edits--) {
                RecordTable table = tables[random.nextInt(tables.length)];
                if (table.size() == 0 || random.nextInt(10) == 0) {
                    table.append(1 + random.nextInt(10));
                }
                table.setInt(random.nextInt(table.size()), random.nextInt(table.recordBytes() / 4), random.nextInt());
            }
            try (Packet packet = capture()) {
                if (random.nextInt(25) == 0) {
                    applied = FramePacket.NONE;
                    continue;
                }
                if (packet.isKeyframe() || packet.bufferSize() != held.capacity()) {
                    held = ByteBuffer.allocate(packet.bufferSize()).order(ByteOrder.nativeOrder());
                    Arrays.fill(held.array(), (byte) 0xDD);
                }
                ByteBuffer data = packet.data();
                for (int copy = 0; copy < packet.copyCount(); copy++) {
                    data.get(held.array(), packet.copyDestination(copy), packet.copySize(copy));
                }
                for (Table each : Table.values()) {
                    int words = each.recordWords();
                    int[] found = new int[table(each).size() * words];
                    held.asIntBuffer().get(packet.tableOffset(each) / 4, found);
                    assertThat(found)
                            .isEqualTo(IntStream.range(0, found.length)
                                    .map(i -> table(each).getInt(i / words, i % words))
                                    .toArray());
                }
            }
        }
    }

    private RecordTable table(Table table) {
        return tables[List.of(Table.values()).indexOf(table)];
    }

    private Packet capture() {
        Packet packet = writer.begin(applied, 800, 600);
        writer.copyTables();
        applied = packet.sequence();
        return packet;
    }
}
