package dev.gesso.internal.table;

import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;

import dev.gesso.frame.Table;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;

/** Allocates blocks of {@link Table#PARAMETERS}. They are small and come in few sizes, so each size has a free list. */
public final class Parameters {
    public final RecordTable records = new RecordTable(Table.PARAMETERS, 64);

    private final List<IntList> freeBySize = new ArrayList<>();

    /** For each record that starts a block, the block's size. */
    private final IntList sizes = new IntList();

    public Parameters() {
        // Record 0 is never a block, since that number is NO_PARAMETERS.
        append(1);
    }

    /** Frees a block and returns one of so many records, unless it has that size. {@code NO_PARAMETERS} is the block of size 0. */
    public int resize(int block, int size) {
        int oldSize = block == NO_PARAMETERS ? 0 : sizes.get(block);
        if (size == oldSize) {
            return block;
        }
        if (oldSize > 0) {
            free(oldSize).add(block);
        }
        if (size == 0) {
            return NO_PARAMETERS;
        }
        return free(size).isEmpty() ? append(size) : free(size).removeLast();
    }

    /** Resizes the block that a word of another table refers to, and returns it. */
    public int resize(RecordTable table, int record, int word, int size) {
        int block = table.getInt(record, word);
        if (block != NO_PARAMETERS || size != 0) {
            block = resize(block, size);
            table.setInt(record, word, block);
        }
        return block;
    }

    private int append(int size) {
        for (int i = 0; i < size; i++) {
            sizes.add(size);
        }
        return records.append(size);
    }

    private IntList free(int size) {
        while (freeBySize.size() <= size) {
            freeBySize.add(new IntList());
        }
        return freeBySize.get(size);
    }
}
