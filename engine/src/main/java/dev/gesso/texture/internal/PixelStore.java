package dev.gesso.texture.internal;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The off-heap pixels that a texture shares with its variants, and who must hear when they change. */
public final class PixelStore {
    /** For whoever keeps a copy of the pixels: hears, on the updating thread, which rectangle has changed. */
    public interface Listener {
        void updated(int left, int top, int width, int height);
    }

    public final int width;
    public final int height;

    /** Whether the pixels are a host's, and none are here. */
    public final boolean external;

    private final List<WeakReference<Listener>> listeners = new ArrayList<>(0);

    @SuppressWarnings("UnusedVariable") // It only keeps the listener from being collected.
    private @Nullable Listener kept;

    /** Premultiplied RGBA, top row first. Only absolute reads and writes are used, so threads can share it. */
    private volatile ByteBuffer bytes;

    private volatile boolean updated;

    public PixelStore(int width, int height, boolean external) {
        this.width = width;
        this.height = height;
        this.external = external;
        bytes = ByteBuffer.allocateDirect(external ? 0 : width * height * Integer.BYTES);
    }

    /** Returns the pixels of a {@code Texture}, a class that this package lies below and so cannot name. */
    public static PixelStore of(Object texture) {
        return ((PixelOwner) texture).pixels();
    }

    public ByteBuffer view() {
        return bytes.asReadOnlyBuffer();
    }

    public boolean hasBeenUpdated() {
        return updated;
    }

    /** Writes a rectangle from a function of the position within it. */
    public void write(int left, int top, int columns, int rows, IntBinaryOperator premultipliedAt) {
        ByteBuffer target = bytes;
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                target.putInt(offset(left + x, top + y), premultipliedAt.applyAsInt(x, y));
            }
        }
        announce(left, top, columns, rows);
    }

    /** Leaves the first pixels to the packets that may still refer to them. From now on, packets take copies. */
    public synchronized void beginUpdates() {
        if (!updated) {
            ByteBuffer copy = ByteBuffer.allocateDirect(bytes.capacity()).put(0, bytes, 0, bytes.capacity());
            updated = true;
            bytes = copy;
        }
    }

    public int read(int x, int y) {
        return bytes.getInt(offset(x, y));
    }

    /** Adds a listener, which is held weakly, or removes it. */
    public synchronized void listen(Listener listener, boolean wanted) {
        listeners.removeIf(known -> known.refersTo(null) || known.refersTo(listener));
        if (wanted) {
            listeners.add(new WeakReference<>(listener));
        }
    }

    /** Adds the one listener that lives as long as these pixels do. */
    public synchronized void keepListener(Listener listener) {
        kept = listener;
        listen(listener, true);
    }

    public static int premultiply(int color) {
        int alpha = color & 0xFF;
        if (alpha == 0xFF) {
            return color;
        }
        int result = alpha;
        for (int shift = 8; shift < 32; shift += 8) {
            int channel = (color >>> shift) & 0xFF;
            result |= ((channel * alpha + 127) / 255) << shift;
        }
        return result;
    }

    private synchronized void announce(int left, int top, int columns, int rows) {
        for (int i = 0; i < listeners.size(); i++) {
            Listener listener = listeners.get(i).get();
            if (listener != null) {
                listener.updated(left, top, columns, rows);
            }
        }
    }

    private int offset(int x, int y) {
        return (y * width + x) * Integer.BYTES;
    }
}
