package dev.gesso.internal.table;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A set of record numbers, as a bit set with a second level that has a bit for each word of the first. Going through it therefore
 * takes time in proportion to what is marked.
 *
 * <p>The set is drained once for each packet. A second reader that runs at other times, such as the raycast index, can {@link #watch}
 * it, at no cost to whoever marks it.
 */
public final class DirtyBits {
    /** Receives a run of records, from {@code start} up to but not including {@code end}. */
    public interface RunConsumer {
        void accept(int start, int end);
    }

    private long[] words = new long[0];
    private long[] summary = new long[0];
    private boolean any;

    private @Nullable DirtyBits watcher;

    /** The marks that the watcher has had. They wait here for the next drain, so that the watcher also hears of a second change. */
    private @Nullable DirtyBits reported;

    public void ensureCapacity(int bits) {
        int wordCount = (bits + 63) >>> 6;
        if (wordCount > words.length) {
            words = Arrays.copyOf(words, wordCount);
            summary = Arrays.copyOf(summary, (wordCount + 63) >>> 6);
            if (reported != null) {
                reported.ensureCapacity(bits);
            }
        }
    }

    public void mark(int bit) {
        or(bit >>> 6, 1L << bit);
    }

    /** Marks a run of at least one record. */
    public void mark(int start, int count) {
        int last = start + count - 1;
        long mask = -1L << start;
        for (int word = start >>> 6; word < last >>> 6; word++) {
            or(word, mask);
            mask = -1L;
        }
        or(last >>> 6, mask & (-1L >>> ~last));
    }

    /** Reports and clears the marked runs in rising order, joining those at most {@code maxGap} records apart. */
    public void drain(int maxGap, RunConsumer consumer) {
        recallReported();
        if (!any) {
            return;
        }
        any = false;
        int start = 0;
        int end = 0;
        for (int group = 0; group < summary.length; group++) {
            for (long marked = summary[group]; marked != 0; marked &= marked - 1) {
                int word = (group << 6) + Long.numberOfTrailingZeros(marked);
                long bits = words[word];
                words[word] = 0;
                while (bits != 0) {
                    // Adding the lowest bit carries through its run, to the first clear bit above.
                    long carried = bits + (bits & -bits);
                    int runStart = (word << 6) + Long.numberOfTrailingZeros(bits);
                    if (end == 0) {
                        start = runStart;
                    } else if (runStart - end > maxGap) {
                        consumer.accept(start, end);
                        start = runStart;
                    }
                    end = (word << 6) + Long.numberOfTrailingZeros(carried);
                    bits &= carried;
                }
            }
            summary[group] = 0;
        }
        consumer.accept(start, end);
    }

    public boolean isMarked(int bit) {
        return (words[bit >>> 6] & (1L << bit)) != 0;
    }

    public boolean isEmpty() {
        return !any && (reported == null || !reported.any);
    }

    /** Returns how many records are marked in a set that nobody watches. */
    public int count() {
        assert watcher == null;
        int count = 0;
        for (int group = 0; any && group < summary.length; group++) {
            for (long marked = summary[group]; marked != 0; marked &= marked - 1) {
                count += Long.bitCount(words[(group << 6) + Long.numberOfTrailingZeros(marked)]);
            }
        }
        return count;
    }

    /** From now on, passes every mark to another set as well: at the next {@link #report}, or before it is cleared. */
    public void watch(DirtyBits newWatcher) {
        watcher = newWatcher;
        reported = new DirtyBits();
        reported.ensureCapacity(words.length << 6);
    }

    /** Brings the watcher up to date. */
    public void report() {
        if (any && watcher != null && reported != null) {
            addTo(watcher);
            addTo(reported);
            clearMarks();
        }
    }

    /** Returns whether every record that is in both sets passes a test. They are tested in rising order. */
    public boolean allInBoth(DirtyBits other, IntPredicate test) {
        DirtyBits earlier = reported == null ? this : reported;
        for (int group = 0; !isEmpty() && group < Math.min(summary.length, other.summary.length); group++) {
            for (long both = (summary[group] | earlier.summary[group]) & other.summary[group];
                    both != 0;
                    both &= both - 1) {
                int word = (group << 6) + Long.numberOfTrailingZeros(both);
                for (long bits = (words[word] | earlier.words[word]) & other.words[word]; bits != 0; bits &= bits - 1) {
                    if (!test.test((word << 6) + Long.numberOfTrailingZeros(bits))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    public void clear() {
        recallReported();
        clearMarks();
    }

    /** Brings the watcher up to date, and takes back the marks that were set aside. */
    private void recallReported() {
        if (watcher != null && reported != null) {
            addTo(watcher);
            reported.addTo(this);
            reported.clearMarks();
        }
    }

    private void addTo(DirtyBits other) {
        other.ensureCapacity(words.length << 6);
        for (int group = 0; any && group < summary.length; group++) {
            for (long marked = summary[group]; marked != 0; marked &= marked - 1) {
                int word = (group << 6) + Long.numberOfTrailingZeros(marked);
                other.or(word, words[word]);
            }
        }
    }

    private void clearMarks() {
        for (int group = 0; any && group < summary.length; group++) {
            for (long marked = summary[group]; marked != 0; marked &= marked - 1) {
                words[(group << 6) + Long.numberOfTrailingZeros(marked)] = 0;
            }
            summary[group] = 0;
        }
        any = false;
    }

    private void or(int word, long mask) {
        long bits = words[word];
        words[word] = bits | mask;
        if (bits == 0) {
            summary[word >>> 6] |= 1L << word;
            any = true;
        }
    }
}
