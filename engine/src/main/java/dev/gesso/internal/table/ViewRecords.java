package dev.gesso.internal.table;

import dev.gesso.frame.DrawFormat;
import org.joml.Matrix4fc;

/** Writes views: the matrices that take a canvas through a camera to the screen. {@link dev.gesso.frame.Table#PARAMETERS} has the layout. */
public record ViewRecords(Parameters parameters) {
    public static final int NONE = DrawFormat.NO_PARAMETERS;

    private static final int SIZE = 8;

    public int allocate() {
        return parameters.resize(NONE, SIZE);
    }

    public void free(int block) {
        parameters.resize(block, 0);
    }

    public void write(int block, Matrix4fc forPivot, Matrix4fc forOffsets, boolean keepsSize) {
        writeColumns(block, forPivot, 4);
        writeColumns(block + 4, forOffsets, 3);
        parameters.records.setInt(block + 7, 0, keepsSize ? 1 : 0);
    }

    private void writeColumns(int firstRecord, Matrix4fc matrix, int columns) {
        for (int cell = 0; cell < 4 * columns; cell++) {
            parameters.records.setFloat(firstRecord + cell / 4, cell % 4, matrix.get(cell / 4, cell % 4));
        }
    }
}
