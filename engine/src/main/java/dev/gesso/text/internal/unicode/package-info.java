/**
 * What Unicode says about a text: where graphemes start, where lines may break, and which way each part reads.
 *
 * <p>Start at {@link dev.gesso.text.internal.unicode.UnicodeRules}, which asks ICU. Since ICU takes long to load, callers first ask
 * {@code SimpleCharacters} whether they need it. The package works on arrays of characters, and uses no other part of the engine.
 */
@NullMarked
package dev.gesso.text.internal.unicode;

import org.jspecify.annotations.NullMarked;
