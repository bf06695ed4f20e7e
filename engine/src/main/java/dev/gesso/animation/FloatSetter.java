package dev.gesso.animation;

/** Receives a tween's value each time it changes. */
@FunctionalInterface
public interface FloatSetter {
    void set(float value);
}
