package dev.gesso.text.internal.shaping;

/**
 * What decides the glyphs of some characters, besides their font.
 *
 * @param script HarfBuzz's tag
 * @param ligatures whether the optional ones are formed
 */
record Mode(int script, boolean rightToLeft, boolean ligatures) {}
