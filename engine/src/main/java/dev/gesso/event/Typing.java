package dev.gesso.event;

import dev.gesso.scene.UIBehaviour;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Text on its way from the host to a {@link TextInputHandler}. A composition that is interrupted is committed here at once, so
 * that whatever interrupted it sees the whole text. Some hosts then commit it too, and that copy is dropped. Others
 * never show a composition, so one that they commit just after a press goes to the handler that the press has left.
 */
final class Typing {
    /** For how long after a press the host's text may be a composition that the press ended. */
    private static final double LATE_SECONDS = 0.25;

    /** The handler that shows the composition, or null while there is none. */
    private @Nullable TextInputHandler composer;

    private String composition = "";

    /** What was committed here, and may still come from the host. */
    private String lateCommit = "";

    /** Hosts that type a {@code char} at a time send an emoji in two calls. */
    private String firstHalf = "";

    /** The handler that was taking text, with no composition showing, at the time of the last press. */
    private @Nullable TextInputHandler interrupted;

    private double pressTime;

    boolean isComposing() {
        return composer != null;
    }

    void compose(TextInputHandler handler, String text) {
        composer = text.isEmpty() ? null : handler;
        composition = text;
        // Some hosts clear the composition just before they commit it, so only a new one rules out a commit.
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
        call(handler, () -> {
            if (handler.wantsText()) {
                handler.onText(lateCommit);
            }
            return true;
        });
    }

    /** Commits any composition at a press of a pointer, and notes which handler was taking text. */
    void press(@Nullable TextInputHandler current, double now) {
        expectNoCommit();
        interrupted = isComposing() ? null : current;
        pressTime = now;
        commit();
    }

    /** Offers text that nothing wants to the handler that a press has just left, and returns whether that kept it. */
    boolean offerLate(String text, double now) {
        TextInputHandler handler = interrupted;
        // ASCII needs no input method, and is more likely a key of the game's.
        return handler != null
                && now - pressTime <= LATE_SECONDS
                && !((UIBehaviour) handler).isDestroyed()
                && text.chars().anyMatch(c -> c > 0x7F)
                && call(handler, () -> handler.onLateText(text));
    }

    /** Commits a composition whose handler is no longer the one that takes text. */
    void commitUnlessFor(@Nullable TextInputHandler current) {
        if (composer != current) {
            commit();
        }
    }

    /** Stops waiting for the host's copy of a commit, so the next text is typed even if it is the same. */
    void expectNoCommit() {
        lateCommit = "";
        interrupted = null;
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

    /** Drops the host's copy of a commit, which may come a code point at a time, or with the next character attached. */
    private String withoutLateCommit(String text) {
        if (lateCommit.startsWith(text)) {
            lateCommit = lateCommit.substring(text.length());
            return "";
        }
        String rest = text.startsWith(lateCommit) ? text.substring(lateCommit.length()) : text;
        lateCommit = "";
        return rest;
    }

    private static boolean call(TextInputHandler handler, BooleanSupplier method) {
        try {
            return method.getAsBoolean();
        } catch (Throwable failure) {
            UIBehaviour component = (UIBehaviour) handler;
            component.ui().reportProblem(component, "failed as a TextInputHandler", failure);
            return false;
        }
    }
}
