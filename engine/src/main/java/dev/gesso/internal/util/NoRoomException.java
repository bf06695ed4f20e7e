package dev.gesso.internal.util;

import java.util.function.IntSupplier;

/** A refusal at a limit that all of a UI's graphics share, and which therefore may pass when others go. */
public final class NoRoomException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final transient IntSupplier usage;

    public NoRoomException(String message, IntSupplier usage) {
        super(message);
        this.usage = usage;
    }

    /** Returns a measure of how much of the room is taken now. When it has fallen, it is worth asking again. */
    public int usage() {
        return usage.getAsInt();
    }
}
