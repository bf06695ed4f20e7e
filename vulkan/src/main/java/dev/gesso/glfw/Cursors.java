package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.event.CursorShape;
import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.glfw.GLFW;

/** Sets a window's cursor, and only when the shape changes, so that a game's own stays while the UI asks for none. */
final class Cursors {
    private final long window;
    private final Map<CursorShape, Long> standard = new EnumMap<>(CursorShape.class);
    private final Map<CursorShape, Long> custom = new EnumMap<>(CursorShape.class);
    private CursorShape shown = CursorShape.ARROW;

    Cursors(long window) {
        this.window = window;
    }

    void show(CursorShape shape) {
        if (shape != shown) {
            shown = shape;
            glfwSetCursor(window, handle(shape));
        }
    }

    long custom(CursorShape shape) {
        return custom.getOrDefault(shape, NULL);
    }

    void replace(CursorShape shape, long cursor) {
        custom.put(shape, cursor);
        if (shape == shown) {
            glfwSetCursor(window, handle(shape));
        }
    }

    void close() {
        show(CursorShape.ARROW);
        standard.values().stream().filter(cursor -> cursor != NULL).forEach(GLFW::glfwDestroyCursor);
    }

    private long handle(CursorShape shape) {
        long cursor = custom(shape);
        return cursor != NULL
                ? cursor
                : standard.computeIfAbsent(shape, wanted -> ExpectedErrors.ignoreIn(() -> create(wanted)));
    }

    /** NULL shows the arrow, and is also what GLFW returns for a shape that the system's theme lacks. */
    private static long create(CursorShape shape) {
        return switch (shape) {
            case ARROW -> NULL;
            case TEXT -> glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
            case HAND -> glfwCreateStandardCursor(GLFW_POINTING_HAND_CURSOR);
            case RESIZE_HORIZONTAL -> glfwCreateStandardCursor(GLFW_RESIZE_EW_CURSOR);
            case RESIZE_VERTICAL -> glfwCreateStandardCursor(GLFW_RESIZE_NS_CURSOR);
            case MOVE -> glfwCreateStandardCursor(GLFW_RESIZE_ALL_CURSOR);
            case NOT_ALLOWED -> glfwCreateStandardCursor(GLFW_NOT_ALLOWED_CURSOR);
        };
    }
}
