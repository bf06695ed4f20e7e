package dev.gesso.control.internal.part;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A list whose members keep their own links, so that joining and leaving take no search, no hash and no allocation. A walk ends
 * early if the member that it is about to reach leaves.
 *
 * @param <T> the members' type
 */
public final class Chain<T> implements Iterable<T> {
    /** A member's place in one chain, which it may take and leave again and again. */
    public static final class Link<T> {
        private final T member;
        private @Nullable Link<T> previous;
        private @Nullable Link<T> next;

        public Link(T member) {
            this.member = member;
        }
    }

    private @Nullable Link<T> first;
    private @Nullable Link<T> last;

    /** Returns the member that has been here longest, or null if there is none. */
    public @Nullable T first() {
        return first == null ? null : first.member;
    }

    /** Appends a link, unless it is here already. */
    public void add(Link<T> link) {
        if (!contains(link)) {
            join(last, link);
            last = link;
        }
    }

    /** Removes a link, if it is here. */
    public void remove(Link<T> link) {
        if (contains(link)) {
            join(link.previous, link.next);
            link.previous = null;
            link.next = null;
        }
    }

    public boolean contains(Link<T> link) {
        return link.previous != null || link == first;
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private @Nullable Link<T> coming = first;

            @Override
            public boolean hasNext() {
                return coming != null;
            }

            @Override
            public T next() {
                Link<T> link = coming;
                if (link == null) {
                    throw new NoSuchElementException();
                }
                coming = link.next;
                return link.member;
            }
        };
    }

    private void join(@Nullable Link<T> before, @Nullable Link<T> after) {
        if (before == null) {
            first = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            last = before;
        } else {
            after.previous = before;
        }
    }
}
