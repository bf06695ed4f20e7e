package dev.gesso.texture;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** The off-heap pixels that a texture shares with its variants, and who must hear when they change. */
final class PixelStore {
    final int width;
    final int height;

    /** Premultiplied RGBA, top row first. Only absolute reads and writes are used, so threads can share it. */
    final ByteBuffer bytes;

    final List<Texture> variants = new ArrayList<>(1);

    private final List<WeakReference<Texture.UpdateListener>> listeners = new ArrayList<>(0);

    PixelStore(int width, int height) {
        this.width = width;
        this.height = height;
        bytes = ByteBuffer.allocateDirect(width * height * Integer.BYTES);
    }

    /** Writes a rectangle from a function of the position within it. */
    void write(int left, int top, int columns, int rows, IntBinaryOperator premultipliedAt) {
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                bytes.putInt(offset(left + x, top + y), premultipliedAt.applyAsInt(x, y));
            }
        }
        announce(left, top, columns, rows);
    }

    int read(int x, int y) {
        return bytes.getInt(offset(x, y));
    }

    synchronized void listen(Texture.UpdateListener listener, boolean wanted) {
        listeners.removeIf(known -> known.refersTo(null) || known.refersTo(listener));
        if (wanted) {
            listeners.add(new WeakReference<>(listener));
        }
    }

    static int premultiply(int color) {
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
            Texture.UpdateListener listener = listeners.get(i).get();
            if (listener != null) {
                listener.updated(left, top, columns, rows);
            }
        }
    }

    private int offset(int x, int y) {
        return (y * width + x) * Integer.BYTES;
    }
}
