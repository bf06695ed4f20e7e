package dev.gesso.frame;

/** Why a batch could not go on with the one before it. */
public enum BreakReason {
    /** There is none before it. */
    FIRST,
    /** Its canvas differs in being an overlay, in its depth test, or in being pixel-perfect. */
    CANVAS_MODE,
    /** Its material runs other shaders. */
    SHADER,
    /** Its material has another blend mode. */
    BLEND_MODE,
    /** Its material has other extra textures. */
    MATERIAL_TEXTURES,
    /** It shows a texture that is too large for the atlas, repeats or has mipmaps, and the slots for those were taken. */
    TEXTURE_SLOTS
}
