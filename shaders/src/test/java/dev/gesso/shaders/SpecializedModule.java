package dev.gesso.shaders;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Follows the paths through an optimised SPIR-V module that some specialization constants leave open, and notes the locations
 * that they read and write. Such a module has one function, whose blocks come after those that lead to them, except in loops.
 */
final class SpecializedModule {
    private static final long UNKNOWN = Long.MIN_VALUE;
    private static final int UNREACHED = -1;
    private static final int DECORATION_SPEC_ID = 1;
    private static final int DECORATION_LOCATION = 30;
    private static final int STORAGE_INPUT = 1;

    // Opcodes.
    private static final int TRUE = 41;
    private static final int FALSE = 42;
    private static final int CONSTANT = 43;
    private static final int SPEC_TRUE = 48;
    private static final int SPEC_FALSE = 49;
    private static final int SPEC_CONSTANT = 50;
    private static final int SPEC_OPERATION = 52;
    private static final int CALL = 57;
    private static final int VARIABLE = 59;
    private static final int LOAD = 61;
    private static final int STORE = 62;
    private static final int ACCESS_CHAIN = 65;
    private static final int DECORATE = 71;
    private static final int OR = 166;
    private static final int AND = 167;
    private static final int NOT = 168;
    private static final int EQUAL = 170;
    private static final int NOT_EQUAL = 171;
    private static final int GREATER = 173;
    private static final int AT_LEAST = 175;
    private static final int BITWISE_AND = 199;
    private static final int PHI = 245;
    private static final int LABEL = 248;
    private static final int BRANCH = 249;
    private static final int BRANCH_IF = 250;
    private static final int SWITCH = 251;
    private static final int RETURN = 253;

    private static final Set<Integer> FOLLOWED = Set.of(
            TRUE,
            FALSE,
            CONSTANT,
            SPEC_TRUE,
            SPEC_FALSE,
            SPEC_CONSTANT,
            SPEC_OPERATION,
            OR,
            AND,
            NOT,
            PHI,
            LABEL,
            BRANCH,
            BRANCH_IF,
            SWITCH,
            RETURN);

    /** A bit for each input location that some path reads. */
    int mayRead;

    /** A bit for each output location that every path writes whole. */
    int mustWrite;

    private final List<int[]> instructions = new ArrayList<>();

    // By id.
    private final int[] specIds;
    private final int[] locations;
    private final long[] values;
    private final int[] writtenBefore;
    private final int[] onlySuccessor;
    private final boolean[] passed;

    private int block;

    SpecializedModule(byte[] spirv) {
        IntBuffer words = ByteBuffer.wrap(spirv).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        int ids = words.get(3);
        specIds = new int[ids];
        locations = new int[ids];
        values = new long[ids];
        writtenBefore = new int[ids];
        onlySuccessor = new int[ids];
        passed = new boolean[ids];
        int[] inputs = new int[ids];
        for (words.position(5); words.hasRemaining(); ) {
            int[] op = new int[words.get(words.position()) >>> 16];
            words.get(op);
            op[0] &= 0xFFFF;
            if (op[0] == CALL) {
                throw new IllegalArgumentException("The module has calls");
            } else if (op[0] == DECORATE && op[2] == DECORATION_SPEC_ID) {
                specIds[op[1]] = op[3];
            } else if (op[0] == DECORATE && op[2] == DECORATION_LOCATION) {
                locations[op[1]] = 1 << op[3];
            } else if (op[0] == VARIABLE && op[3] == STORAGE_INPUT) {
                inputs[op[2]] = locations[op[2]];
            } else if (op[0] == ACCESS_CHAIN) {
                inputs[op[2]] = inputs[op[3]];
            } else if (op[0] == LOAD && inputs[op[3]] != 0) {
                instructions.add(new int[] {LOAD, inputs[op[3]]});
            } else if (FOLLOWED.contains(op[0]) || (op[0] == STORE && locations[op[1]] != 0)) {
                instructions.add(op);
            }
        }
        Arrays.fill(values, UNKNOWN);
    }

    /** Takes the constants in the order of their ids. Those that are left out may have any value. */
    SpecializedModule specialize(int... constants) {
        mayRead = 0;
        mustWrite = ~0;
        block = 0;
        int written = 0;
        for (int[] op : instructions) {
            if (op[0] == LABEL) {
                writtenBefore[op[1]] = UNREACHED;
                passed[op[1]] = false;
            }
        }
        for (int[] op : instructions) {
            if (op[0] == LABEL) {
                passed[block] = true;
                writtenBefore[op[1]] = block == 0 ? 0 : writtenBefore[op[1]];
                block = op[1];
                written = writtenBefore[block];
            } else if (op[0] == STORE) {
                written |= locations[op[1]];
            } else if (written != UNREACHED) {
                follow(op, written, constants);
            }
        }
        return this;
    }

    private void follow(int[] op, int written, int[] constants) {
        switch (op[0]) {
            case TRUE, FALSE -> values[op[2]] = op[0] == TRUE ? 1 : 0;
            case CONSTANT -> values[op[2]] = op[3];
            case SPEC_TRUE, SPEC_FALSE, SPEC_CONSTANT ->
                values[op[2]] = specIds[op[2]] < constants.length ? constants[specIds[op[2]]] : UNKNOWN;
            case SPEC_OPERATION -> values[op[2]] = evaluate(op[3], values[op[4]], values[op[op.length - 1]]);
            case OR, AND, NOT -> values[op[2]] = evaluate(op[0], values[op[3]], values[op[op.length - 1]]);
            case PHI -> values[op[2]] = merge(op);
            case LOAD -> mayRead |= op[1];
            case RETURN -> mustWrite &= written;
            default -> branch(op, written);
        }
    }

    private void branch(int[] op, int written) {
        boolean decided = op[0] == BRANCH_IF && values[op[1]] != UNKNOWN;
        onlySuccessor[block] = decided ? op[values[op[1]] != 0 ? 2 : 3] : 0;
        int first = op[0] == BRANCH ? 1 : 2;
        for (int i = first; i < op.length; i += op[0] == SWITCH ? 2 : 1) {
            if (!decided || op[i] == onlySuccessor[block]) {
                writtenBefore[op[i]] &= written;
            }
        }
    }

    /** Returns a phi's value, if all the open edges that lead to it agree. */
    private long merge(int[] op) {
        long merged = UNKNOWN;
        for (int i = 3; i < op.length; i += 2) {
            int from = op[i + 1];
            if (!passed[from]) {
                return UNKNOWN;
            }
            if (writtenBefore[from] != UNREACHED && (onlySuccessor[from] == 0 || onlySuccessor[from] == block)) {
                if (values[op[i]] == UNKNOWN || (merged != UNKNOWN && merged != values[op[i]])) {
                    return UNKNOWN;
                }
                merged = values[op[i]];
            }
        }
        return merged;
    }

    private static long evaluate(int operation, long first, long second) {
        if (operation == AND && (first == 0 || second == 0)) {
            return 0;
        }
        if (operation == OR && (first == 1 || second == 1)) {
            return 1;
        }
        if (first == UNKNOWN || second == UNKNOWN) {
            return UNKNOWN;
        }
        return switch (operation) {
            case AND, BITWISE_AND -> first & second;
            case OR -> first | second;
            case NOT -> 1 - first;
            case EQUAL -> first == second ? 1 : 0;
            case NOT_EQUAL -> first != second ? 1 : 0;
            case GREATER -> first > second ? 1 : 0;
            case AT_LEAST -> first >= second ? 1 : 0;
            default -> UNKNOWN;
        };
    }
}
