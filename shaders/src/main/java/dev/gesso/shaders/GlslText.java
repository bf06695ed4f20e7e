package dev.gesso.shaders;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a user's GLSL into tokens. No pattern here repeats a group, since Java's matcher takes a stack frame for each
 * repetition of one.
 */
final class GlslText {
    /** The preprocessor takes quadratic time and memory over nested calls of macros. */
    private static final int MAX_BRACKET_DEPTH = 256;

    private static final Pattern COMMENT = Pattern.compile("(?s)//[^\n]*|/\\*.*?(\\*/|\\z)");
    private static final Pattern DIRECTIVE = Pattern.compile("(?dms)^[ \t]*+#.*?(?:(?<!\\\\)$|\\z)");
    private static final Pattern TOKEN = Pattern.compile("#[ \t]*+\\w+|\\d[\\w.]*|\\w+|\\S");

    /** The source without comments, in which everything else keeps its line. */
    final String code;

    final List<MatchResult> tokens;

    private final String name;

    /** @throws IllegalArgumentException if a comment never ends, or the code is no text, too long or too deep */
    GlslText(String name, String source) {
        this.name = name;
        code = withoutComments(source.replace("\r\n", "\n").replace('\r', '\n'));
        ShaderCompiler.requireLength(name, code.chars().filter(c -> c > ' ').count());
        tokens = TOKEN.matcher(code).results().toList();
        int depth = 0;
        for (MatchResult token : tokens) {
            if (token.group().equals("\uFFFD") || token.group().equals("\0")) {
                throw error(token, "the code is not UTF-8 text");
            }
            depth = Math.max(0, depth + nesting(token.group()));
            if (depth > MAX_BRACKET_DEPTH) {
                throw error(token, "brackets nest deeper than the limit of " + MAX_BRACKET_DEPTH);
            }
        }
        if (MacroGrowth.exceeds(code, ShaderCompiler.MAX_LENGTH)) {
            throw new IllegalArgumentException("%s: error: its macros expand to over the limit of %s characters"
                    .formatted(name, ShaderCompiler.MAX_LENGTH));
        }
    }

    static List<String> words(String code) {
        return TOKEN.matcher(code).results().map(MatchResult::group).toList();
    }

    /** Returns 1 for a bracket that opens, -1 for one that closes, and otherwise 0. */
    static int nesting(String token) {
        return switch (token) {
            case "(", "[", "{" -> 1;
            case ")", "]", "}" -> -1;
            default -> 0;
        };
    }

    List<MatchResult> tokensOutsideDirectives() {
        String blanked = DIRECTIVE.matcher(code).replaceAll(line -> " ".repeat(line.end() - line.start()));
        return TOKEN.matcher(blanked).results().toList();
    }

    IllegalArgumentException error(MatchResult token, String cause) {
        return error(code, token.start(), cause);
    }

    private IllegalArgumentException error(String text, int offset, String cause) {
        return new IllegalArgumentException(
                name + ":" + (1 + newlines(text.substring(0, offset))) + ": error: " + cause);
    }

    /** A comment leaves a space and its line breaks. In a directive they are escaped, since a comment does not end one. */
    private String withoutComments(String source) {
        StringBuilder result = new StringBuilder();
        Matcher comment = COMMENT.matcher(source);
        boolean inDirective = false;
        int at = 0;
        while (comment.find()) {
            if ("".equals(comment.group(1))) {
                throw error(source, comment.start(), "this comment never ends");
            }
            for (; at < comment.start(); at++) {
                char c = source.charAt(at);
                boolean endsLine = c == '\n' && (at == 0 || source.charAt(at - 1) != '\\');
                inDirective = c == '#' || (inDirective && !endsLine);
                result.append(c);
            }
            result.append(' ').append((inDirective ? "\\\n" : "\n").repeat(newlines(comment.group())));
            at = comment.end();
        }
        return result.append(source, at, source.length()).toString();
    }

    private static int newlines(String text) {
        return (int) text.chars().filter(c -> c == '\n').count();
    }
}
