package dev.gesso.animation;

/** Receives a tween's value each time it changes. */
@FunctionalInterface
public interface FloatSetter {
    /** Takes the new value. */
    void set(float value);
}
