package dev.gesso.event;

import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/**
 * Text on its way from the host to a {@link TextInputHandler}. A composition that is interrupted is committed here at once, so
 * that whatever interrupted it sees the whole text. Some hosts then commit it too, and that copy is dropped.
 */
final class Typing {
    /** The handler that shows the composition, or null while there is none. */
    private @Nullable TextInputHandler composer;

    private String composition = "";

    /** What was committed here, and may still come from the host. */
    private String lateCommit = "";

    /** Hosts that type a {@code char} at a time send an emoji in two calls. */
    private String firstHalf = "";

    boolean isComposing() {
        return composer != null;
    }

    void compose(TextInputHandler handler, String text) {
        composer = text.isEmpty() ? null : handler;
        composition = text;
        // Some hosts clear the composition just before they commit it, so only a new one shows that no commit is
        // coming.
        if (!text.isEmpty()) {
            expectNoCommit();
        }
    }

    /** Gives the composition to its handler as finished text, even if that has just been switched off. */
    void commit() {
        TextInputHandler handler = composer;
        if (handler == null) {
            return;
        }
        composer = null;
        lateCommit = composition;
        composition = "";
        UIBehaviour component = (UIBehaviour) handler;
        try {
            if (handler.wantsText()) {
                handler.onText(lateCommit);
            }
        } catch (Throwable failure) {
            component.ui().reportProblem(component, "failed as a TextInputHandler", failure);
        }
    }

    /** Commits a composition whose handler is no longer the one that takes text. */
    void commitUnlessFor(@Nullable TextInputHandler current) {
        if (composer != current) {
            commit();
        }
    }

    /** The player has moved on, so the next text is new even if it is the same. */
    void expectNoCommit() {
        lateCommit = "";
    }

    /** Ends any composition, and returns the part of a host's text that is to be typed now. */
    String receive(String text) {
        composer = null;
        composition = "";
        String whole = firstHalf + text;
        boolean cutShort = !whole.isEmpty() && Character.isHighSurrogate(whole.charAt(whole.length() - 1));
        int end = cutShort ? whole.length() - 1 : whole.length();
        firstHalf = whole.substring(end);
        return withoutLateCommit(whole.substring(0, end));
    }

    /** A commit may come a code point at a time, or with the next character attached. */
    private String withoutLateCommit(String text) {
        if (lateCommit.startsWith(text)) {
            lateCommit = lateCommit.substring(text.length());
            return "";
        }
        String rest = text.startsWith(lateCommit) ? text.substring(lateCommit.length()) : text;
        expectNoCommit();
        return rest;
    }
}
