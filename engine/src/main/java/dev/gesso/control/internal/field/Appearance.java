package dev.gesso.control.internal.field;

import dev.gesso.layout.Padding;
import dev.gesso.material.TextEffects;
import dev.gesso.text.layout.TextFormat;

/** The values of a {@code FieldStyle}, which this package cannot name. The last four are colours. */
public record Appearance(
        TextFormat format, TextEffects effects, Padding padding, int text, int placeholder, int caret, int selection) {}
