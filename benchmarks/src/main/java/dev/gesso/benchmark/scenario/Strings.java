package dev.gesso.benchmark.scenario;

/** A seeded stream of texts that no cache has seen. Each overwrites the last, so neither library pays for making a string. */
public interface Strings {
    /** Returns the array that holds the latest text. */
    char[] chars();

    /** Makes the next text, and returns its length. */
    int next();
}
