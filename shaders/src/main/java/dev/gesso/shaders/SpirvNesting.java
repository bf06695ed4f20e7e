package dev.gesso.shaders;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Measures how deeply a compiled shader nests branches, loops and calls. A driver walks those by recursion, on the stack of the
 * thread that renders.
 */
final class SpirvNesting {
    private static final int HEADER_WORDS = 5;
    private static final int OP_FUNCTION = 54;
    private static final int OP_FUNCTION_CALL = 57;
    private static final int OP_LOOP_MERGE = 246;
    private static final int OP_SELECTION_MERGE = 247;
    private static final int OP_LABEL = 248;
    private static final int OP_RETURN = 253;
    private static final int OP_RETURN_VALUE = 254;

    /** A call, and the depth at which the called function's body starts. */
    private record Call(int function, int depth) {}

    private final Map<Integer, Integer> ownDepths = new HashMap<>();
    private final Map<Integer, List<Call>> calls = new HashMap<>();

    private SpirvNesting(IntBuffer words) {
        int function = 0;
        // A driver turns an early return into a branch round the rest of the function.
        int returns = 0;
        // A branch or loop names the block at which it ends, and the compiler writes its other blocks first.
        Set<Integer> openEnds = new HashSet<>();
        for (int at = HEADER_WORDS; at < words.limit(); at += words.get(at) >>> 16) {
            switch (words.get(at) & 0xFFFF) {
                case OP_FUNCTION -> {
                    function = words.get(at + 2);
                    returns = 0;
                }
                case OP_RETURN, OP_RETURN_VALUE -> returns++;
                case OP_LOOP_MERGE, OP_SELECTION_MERGE -> openEnds.add(words.get(at + 1));
                case OP_LABEL -> {
                    openEnds.remove(words.get(at + 1));
                    ownDepths.merge(function, openEnds.size() + returns, Math::max);
                }
                case OP_FUNCTION_CALL ->
                    calls.computeIfAbsent(function, unused -> new ArrayList<>())
                            .add(new Call(words.get(at + 3), openEnds.size() + returns + 1));
                default -> {}
            }
        }
    }

    static boolean exceeds(byte[] spirv, int limit) {
        return new SpirvNesting(
                        ByteBuffer.wrap(spirv).order(ByteOrder.nativeOrder()).asIntBuffer())
                .exceeds(limit);
    }

    /** Follows a call again whenever it is reached at a greater depth, which happens at most as often as the limit allows. */
    private boolean exceeds(int limit) {
        Map<Integer, Integer> deepestCalls = new HashMap<>();
        Deque<Call> waiting = new ArrayDeque<>();
        ownDepths.keySet().forEach(function -> waiting.add(new Call(function, 0)));
        while (!waiting.isEmpty()) {
            Call call = waiting.pop();
            if (call.depth + ownDepths.getOrDefault(call.function, 0) > limit) {
                return true;
            }
            if (call.depth > deepestCalls.getOrDefault(call.function, -1)) {
                deepestCalls.put(call.function, call.depth);
                calls.getOrDefault(call.function, List.of())
                        .forEach(next -> waiting.push(new Call(next.function, call.depth + next.depth)));
            }
        }
        return false;
    }
}
