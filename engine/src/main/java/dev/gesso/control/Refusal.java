package dev.gesso.control;

/** Why an {@link InputField} did not take all that the player typed or pasted. */
public enum Refusal {
    /** The content type or the validator left some of it out. */
    INVALID,
    /** It was cut at the character limit. */
    CHARACTER_LIMIT,
    /** It would pass {@link InputField#maxLength()}, so none of it was taken. */
    TOO_LONG
}
