package dev.gesso.internal;

import dev.gesso.frame.Table;
import org.joml.Matrix4x3fc;

/** The transforms and alphas that whole subtrees share. */
public final class Spaces {
    private static final int PARENT_WORD = 12;
    private static final int ALPHA_WORD = 13;
    private static final int ALPHA_PARENT_WORD = 14;

    final RecordTable records = new RecordTable(Table.SPACES, 64);

    private final IntList free = new IntList();

    Spaces() {}

    public int allocate() {
        return free.isEmpty() ? records.append(1) : free.removeLast();
    }

    public void free(int space) {
        free.add(space);
    }

    public void setTransform(int space, Matrix4x3fc matrix, int parent) {
        setColumn(space, 0, matrix.m00(), matrix.m01(), matrix.m02());
        setColumn(space, 1, matrix.m10(), matrix.m11(), matrix.m12());
        setColumn(space, 2, matrix.m20(), matrix.m21(), matrix.m22());
        setColumn(space, 3, matrix.m30(), matrix.m31(), matrix.m32());
        records.setInt(space, PARENT_WORD, parent);
    }

    public void setAlpha(int space, float alpha, int alphaParent) {
        records.setFloat(space, ALPHA_WORD, alpha);
        records.setInt(space, ALPHA_PARENT_WORD, alphaParent);
    }

    private void setColumn(int space, int column, float x, float y, float z) {
        records.setFloat(space, column * 3, x);
        records.setFloat(space, column * 3 + 1, y);
        records.setFloat(space, column * 3 + 2, z);
    }
}
