package dev.gesso.internal.clip;

/** How a mask's texels lie along one axis of its graphic's coordinates. */
final class MaskGrid {
    /** Tiles come in steps, so that a mask which keeps changing size mostly keeps its tile. */
    static final int SIZE_STEP = 16;

    /** Each tile has a border of clear texels, which samples outside it are clamped to. */
    private static final int BORDER = 1;

    /** An edge so far away that it cuts nothing off. */
    private static final float FAR = 1e9f;

    /** How far, in units, rounding may move a mesh's edge from its rect's. */
    private static final float NOISE = 1e-3f;

    /** Texels to a unit. */
    float density;

    int texels;

    // The ends of the tile.
    float start;
    float end;

    private float meshMin;
    private float meshMax;
    private float rectMin;
    private float rectMax;

    /**
     * Whether the shape reaches both sides of its rect. The rect then spans whole texels, and the shader cuts the mask off at its
     * sides as it does a rect mask, so that masks which touch leave no seam.
     */
    private boolean fillsRect;

    /** @param margin how far past the rect a mesh that fills it may reach, or negative if this one cannot fill it */
    void setShape(float newMeshMin, float newMeshMax, float newRectMin, float newRectMax, float margin) {
        meshMin = newMeshMin;
        meshMax = newMeshMax;
        rectMin = newRectMin;
        rectMax = newRectMax;
        fillsRect = rectMax > rectMin
                && Math.min(rectMin - meshMin, meshMax - rectMax) >= -NOISE
                && Math.max(rectMin - meshMin, meshMax - rectMax) <= margin + NOISE;
    }

    /** Lays texels out from the rect's first side, which layout most often puts on a whole pixel. */
    void layOut(float wantedDensity, int maxTexels) {
        density = wantedDensity;
        float size = rectMax - rectMin;
        if (fillsRect) {
            density = Math.max(1, Math.round(size * wantedDensity)) / size;
        }
        if ((meshMax - meshMin) * density > maxTexels - SIZE_STEP / 2f) {
            density = wantedDensity;
            fillsRect = false;
        }
        start = rectMin + ((float) Math.floor((meshMin - rectMin) * density) - BORDER) / density;
        texels = ((int) Math.ceil((meshMax - start) * density) + BORDER + SIZE_STEP - 1) & -SIZE_STEP;
        end = start + texels / density;
    }

    /** Returns the coordinate below which the mask is clear, whatever its texels say. */
    float lowerEdge() {
        return fillsRect ? rectMin : -FAR;
    }

    float upperEdge() {
        return fillsRect ? rectMax : FAR;
    }
}
