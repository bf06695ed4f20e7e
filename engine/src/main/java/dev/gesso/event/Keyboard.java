package dev.gesso.event;

import dev.gesso.scene.Node;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Routes keys and text to the selection. A key that no handler uses goes on to the {@link Navigator}. */
final class Keyboard {
    private final Selection selection;
    private final Typing typing;
    private final Scopes scopes;
    private final Navigator navigator;
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Set<Key> consumed = EnumSet.noneOf(Key.class);

    /** The held keys that went down while no text was wanted. A "T" that opens a chat field must not also type into it. */
    private final Set<Key> early = EnumSet.noneOf(Key.class);

    /** Whether the next text comes from one of those. */
    private boolean earlyKeyTypes;

    Keyboard(Selection selection, Scopes scopes, Navigator navigator) {
        this.selection = selection;
        this.scopes = scopes;
        this.navigator = navigator;
        typing = selection.typing;
    }

    boolean keyDown(Key key, int modifiers) {
        KeyEvent event = new KeyEvent(key, modifiers, !held.add(key));
        if (!event.repeat()) {
            consumed.remove(key);
        }
        if (key == Key.TAB) {
            typing.commit();
        }
        boolean editing = selection.textHandler() != null;
        if (!editing && (key.typesText() || key == Key.ENTER)) {
            early.add(key);
        }
        earlyKeyTypes = key.typesText() && early.contains(key);
        if (key.typesText()) {
            typing.expectNoCommit();
        }
        // While an input method composes, Backspace, Enter and the arrows are its own.
        boolean used = (editing && (typing.isComposing() || early.contains(key)))
                || Message.KEY.bubble(keyTarget(key), event) != null
                || navigate(event);
        if (used && editing && key != Key.PAGE_UP && key != Key.PAGE_DOWN && selection.textHandler() != null) {
            selection.bringBack();
        }
        if (used && !event.repeat()) {
            consumed.add(key);
        }
        return used;
    }

    /** Returns the node that hears a key first. The page keys should scroll a dialog even if nothing in it is selected. */
    private @Nullable Node keyTarget(Key key) {
        FocusScope scope = scopes.top();
        boolean pages = key == Key.PAGE_UP || key == Key.PAGE_DOWN;
        return navigator.enabled && pages && scope != null && selection.get() == null
                ? scope.first()
                : selection.keyTarget();
    }

    /** A release is consumed if and only if its press was, so that no key sticks in the game. */
    boolean keyUp(Key key) {
        held.remove(key);
        earlyKeyTypes &= !early.remove(key);
        return consumed.remove(key);
    }

    boolean text(String text, double now) {
        boolean composed = typing.isComposing();
        boolean fromEarlyKey = earlyKeyTypes && !composed;
        earlyKeyTypes = false;
        String typed = typing.receive(text);
        boolean heldBack = typed.isEmpty() && !text.isEmpty() && !composed;
        if (selection.textHandler() == null) {
            return typing.offerLate(typed, now);
        }
        selection.bringBack();
        return fromEarlyKey || heldBack || Message.TEXT.send(selection.get(), typed);
    }

    boolean composition(String text, int caret) {
        TextInputHandler handler = selection.textHandler();
        if (handler == null) {
            return false;
        }
        typing.compose(handler, text);
        return Message.<TextInputHandler, String>of(
                        TextInputHandler.class, (each, composed) -> each.onComposition(composed, caret))
                .send(selection.get(), text);
    }

    void releaseAll() {
        early.clear();
        earlyKeyTypes = false;
        held.clear();
    }

    private boolean navigate(KeyEvent event) {
        if (event.has(KeyEvent.CONTROL | KeyEvent.ALT | KeyEvent.SUPER)) {
            return false;
        }
        return switch (event.key()) {
            case LEFT -> navigator.move(MoveDirection.LEFT);
            case RIGHT -> navigator.move(MoveDirection.RIGHT);
            case UP -> navigator.move(MoveDirection.UP);
            case DOWN -> navigator.move(MoveDirection.DOWN);
            case ENTER, SPACE -> event.repeat() ? consumed.contains(event.key()) : navigator.submit();
            case ESCAPE -> event.repeat() ? consumed.contains(event.key()) : navigator.cancel();
            case TAB -> navigator.enabled && navigator.tab(event.has(KeyEvent.SHIFT));
            default -> false;
        };
    }
}
