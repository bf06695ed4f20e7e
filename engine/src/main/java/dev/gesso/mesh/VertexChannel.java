package dev.gesso.mesh;

/**
 * The vertex data beyond position, colour and uv0. A canvas keeps a channel only when it is enabled there, and then only
 * for the meshes that use it; where it is absent, it reads as zero.
 */
public enum VertexChannel {
    Z(0),
    UV1(1),
    UV2(2),
    UV3(3),
    NORMAL(4),
    TANGENT(5);

    final int index;

    VertexChannel(int index) {
        this.index = index;
    }

    /** Returns the channel's bit in the draw buffer's channel mask. */
    public int mask() {
        return 1 << index;
    }
}
