package dev.gesso.text.internal.glyph;

import dev.gesso.internal.util.IntList;
import java.util.Arrays;

/**
 * Turns coverage into signed distance, as far as a range from the edge.
 *
 * <p>Each texel on the edge gets a short straight <em>piece</em> of edge: its neighbours' coverage gives the direction, and its own
 * the distance from its centre. An exact Euclidean distance transform, down the columns and then along the rows, finds the nearest
 * edge texel for every other texel. That stores its distance to the piece, so the field is far finer than the grid.
 */
final class DistanceField {
    private static final int FULL = 255;
    private static final float SOBEL_WEIGHT = (float) Math.sqrt(2);

    /** How far a piece of edge runs either way. Pieces overlap, as the nearest texel need not have the nearest piece. */
    private static final float PIECE_REACH = 0.75f;

    /** From further away, the nearest texel can lie further to the side. */
    private static final float REACH_PER_TEXEL = 0.3f;

    /** The cosine of the sharpest turn that is still a curve. A piece that ran on past a corner would put bumps on the corner. */
    private static final float SMOOTH_TURN = 0.94f;

    /** How far along the edge a neighbour must lie to be ahead, not beside. */
    private static final float AHEAD = 0.4f;

    // A piece's fields: its inward normal, how far inside the texel's centre is, and 1 or 0 for whether it runs back
    // and forth.
    private static final int NORMAL_X = 0;
    private static final int NORMAL_Y = 1;
    private static final int DEPTH = 2;
    private static final int BACK = 3;
    private static final int FORTH = 4;
    private static final int FIELDS = 5;

    private static final int ROW_SHIFT = 8;
    private static final int SQUARE_SHIFT = 16;
    private static final int BIAS = 128;
    private static final int ON_EDGE = (BIAS << ROW_SHIFT) | BIAS;
    private static final int NO_EDGE = (1 << 30) | ON_EDGE;

    private final IntList edges = new IntList();

    /** For each texel, the way to its nearest edge texel: {@code squared length << 16 | y + BIAS << 8 | x + BIAS}. */
    private int[] nearest = new int[0];

    private int[] previous = new int[0];
    private float[] pieces = new float[0];

    /** Replaces a picture by its field, whose range is the picture's border. */
    void transform(Coverage picture) {
        int count = picture.width * picture.height;
        if (nearest.length < count) {
            nearest = new int[count + count / 2];
            previous = new int[nearest.length];
            pieces = new float[FIELDS * nearest.length];
        }
        Arrays.fill(nearest, 0, count, NO_EDGE);
        findEdges(picture);
        for (int i = 0; i < edges.size(); i++) {
            extendPiece(edges.get(i), picture.width);
        }
        System.arraycopy(nearest, 0, previous, 0, count);
        for (int step = 1; step <= picture.border; step++) {
            offer(step * picture.width, step * step, step << ROW_SHIFT, count);
        }
        // Nothing wraps round from one row to the next, because the border has no edges.
        System.arraycopy(nearest, 0, previous, 0, count);
        for (int step = 1; step <= picture.border; step++) {
            offer(step, step * step, step, count);
        }
        writeDistances(picture, count);
    }

    private void findEdges(Coverage picture) {
        byte[] texels = picture.texels;
        int width = picture.width;
        edges.clear();
        for (int row = 0; row < picture.height - 2 * picture.border; row++) {
            for (int at = picture.rowStart(row), end = at + width - 2 * picture.border; at < end; at++) {
                int own = texels[at] & FULL;
                if (own != 0
                        && (own != FULL
                                || texels[at - 1] == 0
                                || texels[at + 1] == 0
                                || texels[at - width] == 0
                                || texels[at + width] == 0)) {
                    nearest[at] = ON_EDGE;
                    edges.add(at);
                    fitPiece(texels, at, width);
                }
            }
        }
    }

    private void fitPiece(byte[] texels, int at, int width) {
        int falling = (texels[at + width + 1] & FULL) - (texels[at - width - 1] & FULL);
        int rising = (texels[at - width + 1] & FULL) - (texels[at + width - 1] & FULL);
        float x = falling + rising + SOBEL_WEIGHT * ((texels[at + 1] & FULL) - (texels[at - 1] & FULL));
        float y = falling - rising + SOBEL_WEIGHT * ((texels[at + width] & FULL) - (texels[at - width] & FULL));
        float length = (float) Math.sqrt(x * x + y * y);
        x = length == 0 ? 1 : x / length;
        y = length == 0 ? 0 : y / length;
        pieces[FIELDS * at + NORMAL_X] = x;
        pieces[FIELDS * at + NORMAL_Y] = y;
        pieces[FIELDS * at + DEPTH] = depth((texels[at] & FULL) * (1f / FULL), Math.abs(x), Math.abs(y));
    }

    private void extendPiece(int at, int width) {
        float forthX = pieces[FIELDS * at + NORMAL_Y];
        float forthY = -pieces[FIELDS * at + NORMAL_X];
        int stepX = forthX < 0 ? -1 : 1;
        int stepY = forthY < 0 ? -width : width;
        pieces[FIELDS * at + FORTH] = continuesTowards(at, stepX, stepY, forthX, forthY) ? 1 : 0;
        pieces[FIELDS * at + BACK] = continuesTowards(at, -stepX, -stepY, forthX, forthY) ? 1 : 0;
    }

    /** Tries the neighbours that lie ahead along the edge. */
    private boolean continuesTowards(int at, int stepX, int stepY, float alongX, float alongY) {
        return (Math.abs(alongX) > AHEAD && continues(at, at + stepX))
                || (Math.abs(alongY) > AHEAD && continues(at, at + stepY))
                || continues(at, at + stepX + stepY);
    }

    private boolean continues(int at, int next) {
        return nearest[next] == ON_EDGE
                && pieces[FIELDS * at + NORMAL_X] * pieces[FIELDS * next + NORMAL_X]
                                + pieces[FIELDS * at + NORMAL_Y] * pieces[FIELDS * next + NORMAL_Y]
                        > SMOOTH_TURN;
    }

    /** Returns how far inside a straight edge the centre of a unit square is, given the share of it that is covered. */
    private static float depth(float covered, float normalX, float normalY) {
        float major = Math.max(normalX, normalY);
        float minor = Math.min(normalX, normalY);
        float smallerPart = Math.min(covered, 1 - covered);
        // The smaller part is a triangle until the edge passes a corner, and a trapezium from there on.
        float distance = 2 * major * smallerPart < minor
                ? (major + minor) / 2 - (float) Math.sqrt(2 * major * minor * smallerPart)
                : (0.5f - smallerPart) * major;
        return covered < 0.5f ? -distance : distance;
    }

    /** Offers each texel the nearest edges of those so many places before and after it, which lie a step away. */
    private void offer(int places, int squaredStep, int step, int count) {
        int[] own = nearest;
        int[] others = previous;
        int forwards = (squaredStep << SQUARE_SHIFT) + step;
        for (int at = 0; at < count - places; at++) {
            own[at] = Math.min(own[at], others[at + places] + forwards);
        }
        int backwards = (squaredStep << SQUARE_SHIFT) - step;
        for (int at = places; at < count; at++) {
            own[at] = Math.min(own[at], others[at - places] + backwards);
        }
    }

    private void writeDistances(Coverage picture, int count) {
        byte[] texels = picture.texels;
        int beyond = (picture.border + 1) * (picture.border + 1);
        float levelsPerTexel = FULL / (2f * picture.border);
        for (int at = 0; at < count; at++) {
            int found = nearest[at];
            if (found >> SQUARE_SHIFT < beyond) {
                int x = (found & 0xFF) - BIAS;
                int y = ((found >> ROW_SHIFT) & 0xFF) - BIAS;
                float distance = distanceToPiece(at + y * picture.width + x, -x, -y);
                boolean inside = found == ON_EDGE ? texels[at] < 0 : texels[at] != 0;
                int level = (int) (128 + distance * (inside ? levelsPerTexel : -levelsPerTexel));
                texels[at] = (byte) Math.max(0, Math.min(FULL, level));
            }
        }
    }

    private float distanceToPiece(int edge, int x, int y) {
        int piece = FIELDS * edge;
        float across = x * pieces[piece + NORMAL_X] + y * pieces[piece + NORMAL_Y] + pieces[piece + DEPTH];
        float along = x * pieces[piece + NORMAL_Y] - y * pieces[piece + NORMAL_X];
        float reach = Math.min(PIECE_REACH + REACH_PER_TEXEL * Math.abs(across), 2 * PIECE_REACH);
        float beyond =
                Math.max(0, Math.max(along - reach * pieces[piece + FORTH], -along - reach * pieces[piece + BACK]));
        return (float) Math.sqrt(across * across + beyond * beyond);
    }
}
