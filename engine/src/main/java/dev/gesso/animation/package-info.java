/** Values that change over time. A UI runs its own timeline, {@code Ui.tweens()}. */
@NullMarked
package dev.gesso.animation;

import org.jspecify.annotations.NullMarked;
