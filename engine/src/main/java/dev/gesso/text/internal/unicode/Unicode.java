package dev.gesso.text.internal.unicode;

import org.jspecify.annotations.Nullable;

/** Makes the {@link UnicodeRules} when they are first needed. They take long to load, so simple text does without. */
public final class Unicode {
    private @Nullable UnicodeRules rules;

    public UnicodeRules rules() {
        if (rules == null) {
            rules = new UnicodeRules();
        }
        return rules;
    }
}
