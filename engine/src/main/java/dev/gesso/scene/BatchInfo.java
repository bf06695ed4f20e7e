package dev.gesso.scene;

import dev.gesso.frame.BreakReason;
import org.jspecify.annotations.Nullable;

/**
 * Why one of a frame's batches is a batch of its own.
 *
 * @param firstGraphic the graphic that it starts with, or null if that has been destroyed since
 */
public record BatchInfo(BreakReason reason, @Nullable Graphic firstGraphic) {}
