package dev.gesso.guard.internal;

/**
 * Implemented by a private subclass of a class that guards itself, to put it under its owner's guard instead. The owner mostly
 * holds that already, which spares each call an atomic instruction.
 */
public interface GuardBorrower {
    ThreadGuard borrowedGuard();
}
