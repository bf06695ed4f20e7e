package dev.gesso.control;

/** What an {@link InputField} is for. A digit of any script is entered in a number as 0 to 9. */
public enum ContentType implements CharacterValidator {
    /** Anything, which is the default. */
    STANDARD,
    /** Digits, after at most one minus. */
    INTEGER,
    /** Digits and at most one point or comma, after at most one minus. */
    DECIMAL,
    /** The letters A to Z in either case, and digits. */
    ALPHANUMERIC,
    /** Letters of any script, with single spaces, hyphens, apostrophes and periods after the first. */
    NAME,
    /** What an address may hold, with at most one {@code @}. */
    EMAIL,
    /** Anything, masked. */
    PASSWORD,
    /** Digits, masked. */
    PIN;

    private static final String NAME_SIGNS = " -'’.・";
    private static final String EMAIL_SIGNS = "!#$%&'*+-/=?^_`{|}~.";

    /** Returns whether the text is masked, and kept from the clipboard. */
    public boolean isSecret() {
        return this == PASSWORD || this == PIN;
    }

    @Override
    public String validate(CharSequence before, String character, CharSequence after) {
        int first = character.codePointAt(0);
        boolean isAscii = character.length() == 1 && first < 0x80;
        return switch (this) {
            case STANDARD, PASSWORD -> character;
            case INTEGER, DECIMAL -> inNumber(before, character, after);
            case PIN -> digit(character);
            case ALPHANUMERIC -> isAscii && Character.isLetterOrDigit(first) ? character : "";
            case NAME -> isLetterOrMark(before, first) || fitsName(before, character) ? character : "";
            case EMAIL -> {
                boolean firstAt = character.equals("@") && !containsAny(before, "@") && !containsAny(after, "@");
                boolean sign = isAscii && EMAIL_SIGNS.contains(character);
                yield firstAt || sign || Character.isDigit(first) || isLetterOrMark(before, first) ? character : "";
            }
        };
    }

    private String inNumber(CharSequence before, String character, CharSequence after) {
        if (!after.isEmpty() && after.charAt(0) == '-') {
            return "";
        }
        return switch (character) {
            case "-" -> before.isEmpty() ? character : "";
            case ".", "," ->
                this == DECIMAL && !containsAny(before, ".,") && !containsAny(after, ".,") ? character : "";
            default -> digit(character);
        };
    }

    /** A vowel sign or an accent is typed on its own in many scripts. */
    private static boolean isLetterOrMark(CharSequence before, int codePoint) {
        int type = Character.getType(codePoint);
        boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
        return Character.isLetter(codePoint) || (mark && !before.isEmpty());
    }

    private static String digit(String character) {
        int value = character.length() == 1 ? Character.digit(character.charAt(0), 10) : -1;
        return value < 0 ? "" : Integer.toString(value);
    }

    /** A space may go before another, since that is how a word is added between two. */
    private static boolean fitsName(CharSequence before, String character) {
        char sign = character.charAt(0);
        return character.length() == 1
                && NAME_SIGNS.indexOf(sign) >= 0
                && !before.isEmpty()
                && before.charAt(before.length() - 1) != sign;
    }

    private static boolean containsAny(CharSequence text, String signs) {
        return text.chars().anyMatch(c -> signs.indexOf(c) >= 0);
    }
}
