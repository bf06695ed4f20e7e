package dev.gesso.shaders;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Gives a prefix to every global name of a colour function, since GLSL has no namespaces. It then collides neither with
 * Gesso's names, nor with GLSL's, nor with those of another function in the chain. Lines stay where they are.
 *
 * <p>Macros could not do this: a parameter called {@code color} or {@code x} would take {@code surface.color} and
 * {@code point.x} with it. A local that hides a global is renamed with it, which changes nothing.
 */
final class Namespace {
    private static final Pattern MACRO = Pattern.compile("(?m)^[ \t]*#[ \t]*define[ \t]+(\\w+)");
    private static final Pattern PREFIX = Pattern.compile("gesso\\d+_");
    private static final Set<String> AFTER_VARIABLE = Set.of("=", ";", ",");

    private final String prefix;
    private final GlslText source;

    /** Renamed unless they are called, so that a parameter {@code step} leaves GLSL's function alone. */
    private final Set<String> variables = new HashSet<>();

    private final Set<String> functionsAndTypes = new HashSet<>();

    /** Where in the source the members of structs are declared. They keep their names. */
    private final Set<Integer> members = new HashSet<>();

    /** @throws IllegalArgumentException if the function declares a resource, for which no pipeline has a binding */
    Namespace(ColorFunction function, int index) {
        prefix = "gesso" + index + "_";
        source = new GlslText(function.name(), function.source());
        function.parameters().forEach(parameter -> variables.add(parameter.name()));
        functionsAndTypes.addAll(function.textures());
        for (MatchResult token : source.tokens) {
            if (token.group().equals("layout")) {
                throw source.error(token, "'layout' : declare parameters and textures on the MaterialShader instead");
            }
        }
        List<MatchResult> code = source.tokensOutsideDirectives();
        findGlobals(code);
        findMembers(code);
    }

    static String unqualify(String text) {
        return PREFIX.matcher(text).replaceAll("");
    }

    String qualify(String name) {
        return prefix + name;
    }

    String qualifiedSource() {
        List<MatchResult> tokens = source.tokens;
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < tokens.size(); i++) {
            String name = text(tokens, i);
            int start = tokens.get(i).start();
            boolean global = functionsAndTypes.contains(name)
                    || (variables.contains(name) && !text(tokens, i + 1).equals("("));
            if (global && !text(tokens, i - 1).equals(".") && !members.contains(start)) {
                result.append(source.code, copied, start).append(prefix);
                copied = start;
            }
        }
        return result.append(source.code, copied, source.code.length()).toString();
    }

    /** Returns the macros that {@link #qualifiedSource} defines, which must not outlive it. */
    Set<String> macros() {
        Set<String> macros = new TreeSet<>();
        MACRO.matcher(qualifiedSource()).results().forEach(macro -> macros.add(macro.group(1)));
        return macros;
    }

    private void findGlobals(List<MatchResult> code) {
        int depth = 0;
        boolean skipping = false;
        for (int i = 0; i < code.size(); i++) {
            String token = text(code, i);
            depth += GlslText.nesting(token);
            if (depth > 0) {
                continue;
            }
            // Neither an initializer nor a precision statement declares anything.
            skipping = token.equals("=") || token.equals("precision") || (skipping && !AFTER_VARIABLE.contains(token));
            String before = text(code, i - 1);
            if (!skipping && isName(token) && (isName(before) || before.equals("]") || before.equals(","))) {
                String after = afterArraySizes(code, i);
                if (AFTER_VARIABLE.contains(after)) {
                    variables.add(token);
                } else if (after.equals("(") || before.equals("struct")) {
                    functionsAndTypes.add(token);
                }
            }
        }
    }

    private void findMembers(List<MatchResult> code) {
        boolean inStruct = false;
        for (int i = 0; i < code.size(); i++) {
            String token = text(code, i);
            inStruct = token.equals("struct") || (inStruct && !token.equals("}"));
            if (inStruct && isName(token) && AFTER_VARIABLE.contains(afterArraySizes(code, i))) {
                members.add(code.get(i).start());
            }
        }
    }

    /** Returns the token that follows one, and any square brackets after it. */
    private static String afterArraySizes(List<MatchResult> code, int index) {
        int next = index + 1;
        for (int depth = 0; next < code.size() && (depth > 0 || text(code, next).equals("[")); next++) {
            depth += GlslText.nesting(text(code, next));
        }
        return text(code, next);
    }

    private static boolean isName(String token) {
        return !token.isEmpty() && Character.isJavaIdentifierStart(token.charAt(0));
    }

    private static String text(List<MatchResult> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).group() : "";
    }
}
