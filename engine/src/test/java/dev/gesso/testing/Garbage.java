package dev.gesso.testing;

import java.lang.ref.WeakReference;

/** Tells whether anything still holds on to an object. */
public final class Garbage {
    private Garbage() {}

    public static boolean isCollected(WeakReference<?> reference) {
        for (int round = 0; round < 3 && !reference.refersTo(null); round++) {
            System.gc();
        }
        return reference.refersTo(null);
    }
}
