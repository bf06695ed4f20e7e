package dev.gesso.testing;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.GlyphUploads;
import java.nio.ByteBuffer;
import java.util.BitSet;

/** What a renderer's glyph image would hold. */
final class DecodedGlyphs {
    int uploadedTexels;

    private final BitSet defined = new BitSet();
    private byte[] texels = {};

    static int kind(float u) {
        return (int) Math.floor((1.5 - u) / 2);
    }

    void replace(int layers) {
        texels = new byte[layers * ATLAS_SIZE * ATLAS_SIZE];
        defined.clear();
    }

    void apply(GlyphUploads uploads) {
        ByteBuffer source = uploads.texels();
        BitSet written = new BitSet();
        uploadedTexels = source.remaining();
        for (int i = 0; i < uploads.count(); i++) {
            int width = uploads.width(i);
            assertThat(width % 4).isZero();
            assertThat(Math.max(uploads.left(i) + width, uploads.top(i) + uploads.height(i)))
                    .isLessThanOrEqualTo(ATLAS_SIZE);
            for (int row = 0; row < uploads.height(i); row++) {
                int first = (uploads.layer(i) * ATLAS_SIZE + uploads.top(i) + row) * ATLAS_SIZE + uploads.left(i);
                source.get(texels, first, width);
                written.set(first, first + width);
            }
        }
        assertThat(written.cardinality()).as("texels written once").isEqualTo(uploadedTexels);
        defined.or(written);
    }

    /** Returns the texels that a glyph's triangle spans, all of which must have been uploaded. */
    ByteBuffer picture(Triangle triangle) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        for (Triangle.Corner corner : triangle.corners()) {
            int layer = (int) Math.floor((corner.v() + 0.5) / 2);
            int column = (int) ((corner.u() + 2 * kind(corner.u())) * ATLAS_SIZE);
            int row = layer * ATLAS_SIZE + (int) ((1 + 2 * layer - corner.v()) * ATLAS_SIZE);
            left = Math.min(left, column);
            top = Math.min(top, row);
            right = Math.max(right, column + 1);
            bottom = Math.max(bottom, row + 1);
        }
        ByteBuffer picture = ByteBuffer.allocate((right - left) * (bottom - top));
        for (int row = top; row < bottom; row++) {
            if (defined.get(row * ATLAS_SIZE + left, row * ATLAS_SIZE + right).cardinality() < right - left) {
                throw new AssertionError("The glyph image is undefined under " + triangle);
            }
            picture.put(texels, row * ATLAS_SIZE + left, right - left);
        }
        return picture.flip();
    }
}
