package dev.gesso.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** A renderer's copy of the draw buffer, which starts as garbage. */
final class DecodedBuffer {
    private static final int UNDEFINED = 0x7FC0DEAD;

    final Map<Table, Integer> uploadedBytes = new EnumMap<>(Table.class);
    int[] words = new int[0];

    private final Map<Table, Integer> starts = new EnumMap<>(Table.class);

    void apply(FramePacket packet) {
        if (packet.isKeyframe() || packet.bufferSize() != words.length * 4) {
            words = new int[packet.bufferSize() / 4];
            Arrays.fill(words, UNDEFINED);
        }
        for (Table table : Table.values()) {
            starts.put(table, packet.tableOffset(table) / 4);
        }
        uploadedBytes.clear();
        IntBuffer data =
                packet.data().duplicate().order(ByteOrder.nativeOrder()).asIntBuffer();
        int end = 0;
        for (int copy = 0; copy < packet.copyCount(); copy++) {
            int start = packet.copyDestination(copy) / 4;
            assertThat(start).isGreaterThanOrEqualTo(end);
            end = start + packet.copySize(copy) / 4;
            data.get(words, start, end - start);
            Table target = Arrays.stream(Table.values())
                    .filter(table -> starts.get(table) <= start)
                    .reduce((earlier, later) -> later)
                    .orElseThrow();
            uploadedBytes.merge(target, packet.copySize(copy), Integer::sum);
        }
        assertThat(data.remaining()).isZero();
    }

    int start(Table table) {
        return starts.get(table);
    }

    int word(Table table, int record, int field) {
        return words[start(table) + record * table.recordWords() + field];
    }

    float real(Table table, int record, int field) {
        return Float.intBitsToFloat(word(table, record, field));
    }

    float real(int word) {
        return Float.intBitsToFloat(words[word]);
    }
}
