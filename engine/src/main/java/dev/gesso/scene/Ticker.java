package dev.gesso.scene;

/** A component that moves with time for a while, after {@link Tickers#start}. */
public interface Ticker {
    /**
     * Runs once in each update, after the tweens and before layout.
     *
     * @param seconds the time step, whatever the time scale is
     * @return whether to go on
     */
    boolean tick(float seconds);
}
