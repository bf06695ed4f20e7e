package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.color.Colors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the four rich text tags. Only a well-formed tag with a properly nested partner counts as one. */
final class Markup {
    private static final Pattern TAG =
            Pattern.compile("<(/?)(b|i|color|size)(?:=(\"?)([#.\\w]{1,16})\\3)?>", Pattern.CASE_INSENSITIVE);
    private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    /** A tag and what it does to the style, which is null for one that closes. */
    private record Tag(
            int start, int end, String name, @Nullable UnaryOperator<TextStyle> change) {}

    private Markup() {}

    static StyledText parse(CharSequence markup) {
        requireTextLength(markup.length());
        StyledText.Builder result = StyledText.builder();
        Deque<TextStyle> outer = new ArrayDeque<>();
        TextStyle style = TextStyle.PLAIN;
        int position = 0;
        for (Tag tag : pairedTags(markup.toString())) {
            result.append(markup, position, tag.start, style);
            position = tag.end;
            if (tag.change == null) {
                style = outer.pop();
            } else {
                outer.push(style);
                style = tag.change.apply(style);
            }
        }
        return result.append(markup, position, markup.length(), style).build();
    }

    private static List<Tag> pairedTags(String text) {
        List<Tag> paired = new ArrayList<>();
        Deque<Tag> open = new ArrayDeque<>();
        Matcher match = TAG.matcher(text);
        while (match.find()) {
            String name = match.group(2).toLowerCase(Locale.ROOT);
            String value = match.group(4);
            if (match.group(1).isEmpty()) {
                UnaryOperator<TextStyle> change = change(name, value == null ? "" : value.toLowerCase(Locale.ROOT));
                if (change != null) {
                    open.push(new Tag(match.start(), match.end(), name, change));
                }
            } else if (value == null && !open.isEmpty() && open.getFirst().name.equals(name)) {
                paired.add(open.pop());
                paired.add(new Tag(match.start(), match.end(), name, null));
            }
        }
        paired.sort(Comparator.comparingInt(Tag::start));
        return paired;
    }

    private static @Nullable UnaryOperator<TextStyle> change(String name, String value) {
        return switch (name) {
            case "b" -> value.isEmpty() ? TextStyle::withBold : null;
            case "i" -> value.isEmpty() ? TextStyle::withItalic : null;
            case "size" -> {
                float size = NUMBER.matcher(value).matches() ? Float.parseFloat(value) : 0;
                yield TextFormat.isSize(size) ? style -> style.withSize(size) : null;
            }
            default -> {
                Integer color = color(value);
                yield color == null ? null : style -> style.withColor(color);
            }
        };
    }

    private static @Nullable Integer color(String value) {
        if (!HEX.matcher(value).matches()) {
            Integer rgb = switch (value) {
                case "aqua", "cyan" -> 0x00FFFF;
                case "black" -> 0x000000;
                case "blue" -> 0x0000FF;
                case "brown" -> 0xA52A2A;
                case "darkblue" -> 0x0000A0;
                case "fuchsia", "magenta" -> 0xFF00FF;
                case "gray", "grey" -> 0x808080;
                case "green" -> 0x008000;
                case "lightblue" -> 0xADD8E6;
                case "lime" -> 0x00FF00;
                case "maroon" -> 0x800000;
                case "navy" -> 0x000080;
                case "olive" -> 0x808000;
                case "orange" -> 0xFFA500;
                case "purple" -> 0x800080;
                case "red" -> 0xFF0000;
                case "silver" -> 0xC0C0C0;
                case "teal" -> 0x008080;
                case "white" -> 0xFFFFFF;
                case "yellow" -> 0xFFFF00;
                default -> null;
            };
            return rgb == null ? null : Colors.rgb(rgb);
        }
        String digits = value.substring(1);
        String pairs = digits.length() <= 4 ? digits.replaceAll("\\w", "$0$0") : digits;
        int number = Integer.parseUnsignedInt(pairs, 16);
        return pairs.length() == 6 ? Colors.rgb(number) : number;
    }
}
