package dev.gesso.control;

/**
 * Decides what may go into an {@link InputField}, one grapheme at a time, whether it is typed, pasted or assigned.
 *
 * <pre>{@code
 * code.setValidator((before, character, after) -> character.toUpperCase(Locale.ROOT));
 * }</pre>
 */
@FunctionalInterface
public interface CharacterValidator {
    /** Takes every character as it is, which is the default. */
    CharacterValidator ANY = (before, character, after) -> character;

    /**
     * Returns what to insert for a character: itself, something else, or an empty string to refuse it.
     *
     * @param before the text that will precede it, valid only during the call
     * @param after the text that will follow it
     */
    String validate(CharSequence before, String character, CharSequence after);
}
