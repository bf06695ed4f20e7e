package dev.gesso.internal.util;

import java.util.List;

/** What the JDK's lists cannot do without allocating. */
public final class Lists {
    private Lists() {}

    public static void truncate(List<?> list, int size) {
        while (list.size() > size) {
            list.remove(list.size() - 1);
        }
    }
}
