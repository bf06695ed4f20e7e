package dev.gesso.event;

/** The {@link dev.gesso.Subscription} of a listener to input or to a control. That type holds these and all others. */
public interface Subscription extends dev.gesso.Subscription {}
