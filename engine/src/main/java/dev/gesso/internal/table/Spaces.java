package dev.gesso.internal.table;

import static dev.gesso.frame.DrawFormat.ENDS_CLIPS;
import static dev.gesso.frame.DrawFormat.NUMBER_BITS;
import static dev.gesso.frame.DrawFormat.SNAPS;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import org.joml.Matrix4x3fc;

/** Allocates spaces. A space is a transform, an alpha and a clip that a whole subtree shares, relative to a parent space. */
public final class Spaces {
    /** Stands for no space, as the parent of a root. */
    public static final int NONE = DrawFormat.NO_SPACE;

    private static final int PARENT_WORD = 12;
    private static final int ALPHA_WORD = 13;
    private static final int ALPHA_PARENT_WORD = 14;
    private static final int CLIP_WORD = 15;

    public final RecordTable records = new RecordTable(Table.SPACES, 64);

    private final IntList free = new IntList();

    public int allocate() {
        return free.isEmpty() ? records.append(1) : free.removeLast();
    }

    public void free(int space) {
        free.add(space);
    }

    /** Sets the matrix that takes a root canvas to a view from {@link ViewRecords}, or with {@link ViewRecords#NONE} to pixels. */
    public void setRootTransform(int space, Matrix4x3fc matrix, int view) {
        setTransform(space, matrix, ~view);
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

    /** Sets whether the clips above a space are kept out of it, and whether it is a pixel-perfect canvas's. */
    public void setFlags(int space, boolean endsClips, boolean snaps) {
        records.setInt(space, CLIP_WORD, clip(space) | (endsClips ? ENDS_CLIPS : 0) | (snaps ? SNAPS : 0));
    }

    /** Takes a box of the plane z = 0 from a space to its parent. */
    public void toParent(int space, Bounds box) {
        box.transform(
                cell(space, 0, 0),
                cell(space, 0, 1),
                cell(space, 1, 0),
                cell(space, 1, 1),
                cell(space, 3, 0),
                cell(space, 3, 1));
    }

    /** Takes a box from a space's parent to the space, whose z must not matter. */
    public void fromParent(int space, Bounds box) {
        box.untransform(
                cell(space, 0, 0),
                cell(space, 0, 1),
                cell(space, 1, 0),
                cell(space, 1, 1),
                cell(space, 3, 0),
                cell(space, 3, 1));
    }

    /** Returns whether a point's z in a space changes its x or y in the parent. */
    public boolean isTilted(int space) {
        return cell(space, 2, 0) != 0 || cell(space, 2, 1) != 0;
    }

    /** Returns whether the plane z = 0 of a space is also its parent's. */
    public boolean isInParentPlane(int space) {
        return cell(space, 0, 2) == 0 && cell(space, 1, 2) == 0 && cell(space, 3, 2) == 0;
    }

    /** Returns the space above, if its clips reach this one. A root canvas and one that is sorted on its own have {@link #NONE}. */
    public int clipParent(int space) {
        return (records.getInt(space, CLIP_WORD) & ENDS_CLIPS) != 0 ? NONE : parent(space);
    }

    /** Returns the parent space. A root has {@link #NONE}, even if its record names a view there. */
    public int parent(int space) {
        return Math.max(records.getInt(space, PARENT_WORD), NONE);
    }

    int clip(int space) {
        return records.getInt(space, CLIP_WORD) & NUMBER_BITS;
    }

    public void setClip(int space, int clip) {
        records.setInt(space, CLIP_WORD, (records.getInt(space, CLIP_WORD) & ~NUMBER_BITS) | clip);
    }

    private float cell(int space, int column, int row) {
        return records.getFloat(space, column * 3 + row);
    }

    private void setColumn(int space, int column, float x, float y, float z) {
        records.setFloat(space, column * 3, x);
        records.setFloat(space, column * 3 + 1, y);
        records.setFloat(space, column * 3 + 2, z);
    }
}
