/**
 * Turns a camera's matrices into those that the vertex shader needs for a canvas. Start at {@link
 * dev.gesso.scene.internal.camera.Views}.
 *
 * <p>It writes the views' records, and knows no node or canvas.
 */
@NullMarked
package dev.gesso.scene.internal.camera;

import org.jspecify.annotations.NullMarked;
