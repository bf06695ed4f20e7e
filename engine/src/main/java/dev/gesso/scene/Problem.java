package dev.gesso.scene;

import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/**
 * Something that went wrong in a component while the UI carried on. See {@link Ui#setProblemHandler}.
 *
 * @param level {@code ERROR} or {@code WARNING}
 * @param nodePath the {@link Node#path()} of the component's node
 * @param message the whole story in one line, with the component, the path and the cause
 */
public record Problem(
        Level level,
        String nodePath,
        String message,
        @Nullable Throwable cause) {}
