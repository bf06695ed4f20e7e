package dev.gesso.shaders;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Estimates how many tokens a source expands to, without expanding it. Thirty macros that each use the last twice would keep
 * shaderc busy until memory ran out, and it cannot be stopped.
 *
 * <p>A size is an array: the tokens that a macro adds itself, then how often it repeats each of its arguments.
 */
final class MacroGrowth {
    private static final Pattern DEFINE = Pattern.compile("\\s*#\\s*define\\s+(\\w+)(?:\\(([^)]*)\\))?");

    /** Macros are followed no deeper, to spare the stack. */
    private static final int MAX_DEPTH = 256;

    private record Macro(List<String> parameters, List<String> body) {}

    /** An open bracket, which holds the arguments of a macro if it follows one. */
    private static final class Bracket {
        final double copiesOutside;
        private final double[] macro;
        private int argument;

        Bracket(double copiesOutside, double[] macro) {
            this.copiesOutside = copiesOutside;
            this.macro = macro;
        }

        double copiesOfNextArgument() {
            return copiesOutside * (++argument < macro.length ? Math.max(1, macro[argument]) : 1);
        }
    }

    private final double[] oneToken = {1};
    private final Map<String, Macro> unmeasured = new HashMap<>();
    private final Map<String, double[]> sizes = new HashMap<>();

    private MacroGrowth() {}

    /** Takes code without comments. */
    static boolean exceeds(String code, int tokens) {
        MacroGrowth growth = new MacroGrowth();
        List<String> program = new ArrayList<>();
        for (String line : code.replace("\\\n", "").split("\n", -1)) {
            Matcher define = DEFINE.matcher(line);
            if (define.lookingAt()) {
                List<String> parameters = GlslText.words(
                        define.group(2) == null ? "" : define.group(2).replace(',', ' '));
                growth.unmeasured.put(
                        define.group(1), new Macro(parameters, GlslText.words(line.substring(define.end()))));
            } else {
                program.addAll(GlslText.words(line));
            }
        }
        return !(growth.measure(new Macro(List.of(), program), 0)[0] <= tokens);
    }

    private double[] measure(Macro macro, int depth) {
        double[] size = new double[1 + macro.parameters.size()];
        Deque<Bracket> open = new ArrayDeque<>();
        double copies = 1;
        double[] previous = oneToken;
        for (String token : macro.body) {
            double[] current = oneToken;
            if (token.equals("(")) {
                open.push(new Bracket(copies, previous));
                copies = open.element().copiesOfNextArgument();
            } else if (token.equals(",") && !open.isEmpty()) {
                copies = open.element().copiesOfNextArgument();
            } else if (token.equals(")") && !open.isEmpty()) {
                copies = open.pop().copiesOutside;
            } else {
                int parameter = macro.parameters.indexOf(token);
                current = parameter < 0 ? sizeOf(token, depth) : oneToken;
                size[1 + parameter] += copies * current[0];
            }
            previous = current;
        }
        return size;
    }

    /** A macro is in neither map while it is measured, and so counts as one token inside itself, as it does in GLSL. */
    private double[] sizeOf(String token, int depth) {
        Macro macro = depth < MAX_DEPTH ? unmeasured.remove(token) : null;
        if (macro != null) {
            sizes.put(token, measure(macro, depth + 1));
        }
        return sizes.getOrDefault(token, oneToken);
    }
}
