package dev.gesso.event;

import dev.gesso.event.internal.queue.InputQueue;
import dev.gesso.event.internal.queue.InputQueue.Input;
import dev.gesso.event.internal.reach.Reach;
import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.scene.GraphicRaycaster;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.scene.UpdatePhase;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Takes a host's input and delivers it to a UI's components.
 *
 * <pre>{@code
 * EventSystem input = EventSystem.of(ui);
 * input.mouseMove(x, y);
 * if (!input.mouseDown(MouseButton.LEFT, 0)) {
 *     fireWeapon();
 * }
 * }</pre>
 *
 * <p>Positions are in pixels from the screen's lower-left corner. Each input call runs its handlers at once, and returns whether
 * the UI consumed it. A release is consumed if and only if its press was. Input that is given from inside a handler waits for that
 * handler to return, and counts as not consumed.
 */
public final class EventSystem {
    final Ui ui;
    final GraphicRaycaster raycaster;
    final Reach reach;
    final Selection selection;
    final Scopes scopes;

    private final Pointers pointers = new Pointers(this);
    private final Navigator navigator;
    private final Keyboard keyboard;
    private final Set<MouseButton> consumedButtons = EnumSet.noneOf(MouseButton.class);
    private final InputQueue inputs;
    private final ThreadGuard threads;
    // The inputs that can come in every frame are made once, so that they allocate nothing.
    private final Input mouseMove =
            (id, x, y) -> pointers.isTouching() ? pointers.isOnUi() : pointers.mouse.moveTo(x, y);
    private final Input touchMove = pointers::touchMove;
    private final Input wheel = (id, x, y) -> pointers.mouse.scroll(x, y, false);
    private final Input trackpad = (id, x, y) -> pointers.mouse.scroll(x, y, true);
    private final Input afterLayout = (id, x, y) -> followLayout();
    private final Input tilt;

    private Clipboard clipboard = Clipboard.local();
    private DoubleSupplier clock;
    private float dragThreshold = 10;

    private EventSystem(Ui ui) {
        this.ui = ui;
        raycaster = GraphicRaycaster.of(ui);
        reach = new Reach(
                ui,
                Message::isControl,
                (component, node, clip) -> component instanceof RevealHandler view && view.canReveal(node, clip));
        selection = new Selection(reach);
        scopes = new Scopes(selection);
        inputs = new InputQueue(ui, selection::dropIfHidden, selection::get);
        threads = ui.service(Guards.class, Guards::missing).threads();
        navigator = new Navigator(ui.root(), selection, scopes, this::canReach, inputs);
        keyboard = new Keyboard(selection, scopes, navigator);
        tilt = (id, x, y) -> navigator.tilt(x, y);
        clock = ui::time;
        new Job(ui.root(), UpdatePhase.HOVER, () -> inputs.deliver(afterLayout, 0, 0, 0)).scheduleInEveryUpdate();
    }

    /** Returns a UI's one event system. */
    public static EventSystem of(Ui ui) {
        return ui.service(EventSystem.class, EventSystem::new);
    }

    // The mouse. Systems imitate it for fingers, so it is ignored while one is down.

    /** Moves the mouse to a pixel, and returns whether the UI consumed that. */
    public boolean mouseMove(float x, float y) {
        requireFinite("The mouse's position", x, y);
        return inputs.deliver(mouseMove, 0, x, y);
    }

    /** Presses a button where the mouse last moved to, with a sum of {@link KeyEvent} modifiers. */
    public boolean mouseDown(MouseButton button, int modifiers) {
        Objects.requireNonNull(button, "button");
        consumedButtons.remove(button);
        boolean consumed =
                deliver(() -> pointers.isTouching() ? pointers.isOnUi() : pointers.mouse.press(button, modifiers));
        if (consumed) {
            consumedButtons.add(button);
        }
        return consumed;
    }

    /** Releases a button. It is consumed if and only if its press was. */
    public boolean mouseUp(MouseButton button) {
        Objects.requireNonNull(button, "button");
        perform(() -> pointers.mouse.release(button));
        return consumedButtons.remove(button);
    }

    /** Says that the mouse has left the window, or that the game has taken it. A drag goes on. */
    public void mouseExit() {
        perform(pointers.mouse::leave);
    }

    /** Turns the wheel by notches; see {@link PointerEvent#scrollY()}. It is consumed anywhere over the UI. */
    public boolean scroll(float x, float y) {
        requireFinite("The wheel's turn", x, y);
        return inputs.deliver(wheel, 0, x, y);
    }

    /** Scrolls by a distance, as a trackpad does, with the signs of {@link #scroll}. Content moves by just so many pixels. */
    public boolean scrollPixels(float x, float y) {
        requireFinite("The scrolled distance", x, y);
        return inputs.deliver(trackpad, 0, x, y);
    }

    // Fingers

    /** Puts a finger down. Its number is any that is not negative, and lasts until it is lifted. */
    public boolean touchDown(int id, float x, float y) {
        requireFinite("A finger's position", x, y);
        if (id < 0) {
            throw new IllegalArgumentException("A finger's number cannot be negative, but is " + id);
        }
        return deliver(() -> pointers.touchDown(id, x, y));
    }

    /** Moves a finger that is down, and returns whether the UI consumed that. */
    public boolean touchMove(int id, float x, float y) {
        requireFinite("A finger's position", x, y);
        return inputs.deliver(touchMove, id, x, y);
    }

    /** Lifts a finger. It is consumed if and only if its press was. */
    public boolean touchUp(int id) {
        return deliver(() -> pointers.endTouch(id, true));
    }

    /** Ends a touch that the system has taken over, without a click or a drop. */
    public boolean touchCancel(int id) {
        return deliver(() -> pointers.endTouch(id, false));
    }

    // Keys and text

    /**
     * Presses a key, or repeats one that is down. It goes to the {@link KeyHandler}s from the selection upwards. If none uses it,
     * the arrows move, Enter and Space submit, Escape cancels, and Tab selects the next {@link TabStop}.
     *
     * @param modifiers a sum of {@link KeyEvent#SHIFT} and the like
     */
    public boolean keyDown(Key key, int modifiers) {
        Objects.requireNonNull(key, "key");
        return deliver(() -> keyboard.keyDown(key, modifiers));
    }

    /** Releases a key. It is consumed if and only if its press was. */
    public boolean keyUp(Key key) {
        Objects.requireNonNull(key, "key");
        return deliver(() -> keyboard.keyUp(key));
    }

    /** Types text, or commits what an input method has composed. The key that opened a field does not type into it. */
    public boolean text(String text) {
        Objects.requireNonNull(text, "text");
        return deliver(() -> keyboard.text(text, now()));
    }

    /**
     * Shows what an input method is composing; empty text ends that. Meanwhile, keys other than Tab are consumed and do nothing.
     *
     * @param caret a char index into the text
     */
    public boolean composition(String text, int caret) {
        Objects.checkIndex(caret, text.length() + 1);
        return deliver(() -> keyboard.composition(text, caret));
    }

    /**
     * Returns whether a composition is showing. If this turns false while the input method is still composing, the UI has
     * committed the text itself, and the host should reset the input method.
     */
    public boolean isComposing() {
        return selection.typing.isComposing();
    }

    /**
     * Types what is being composed, at once, as a press, a change of selection and {@link #releaseAll} do. If the host goes on to
     * commit the same text, that is dropped.
     */
    public void commitComposition() {
        try (var held = threads.hold()) {
            selection.typing.commit();
        }
    }

    // The gamepad

    /**
     * Says where the stick or the d-pad is, each axis from -1 to 1 and y up, whenever it changes or in every frame. Past 0.6 it
     * moves along its larger axis, again after half a second, and then ten times a second.
     */
    public boolean navigate(float x, float y) {
        requireFinite("The stick's position", x, y);
        return inputs.deliver(tilt, 0, x, y);
    }

    /** Makes one step of navigation, for a host that does its own repeating. */
    public boolean move(MoveDirection direction) {
        Objects.requireNonNull(direction, "direction");
        return deliver(() -> navigator.move(direction));
    }

    /** Presses the gamepad's confirm button. */
    public boolean submit() {
        return deliver(navigator::submit);
    }

    /** Presses the gamepad's back button. */
    public boolean cancel() {
        return deliver(navigator::cancel);
    }

    /** Lets go of all buttons, fingers and keys without a click or a drop, and commits a composition, as when the window loses focus. */
    public void releaseAll() {
        perform(() -> {
            commitComposition();
            pointers.cancel();
            keyboard.releaseAll();
            navigator.releaseStick();
        });
    }

    // The selection

    /**
     * Returns the node that gets keys, text and navigation. One that is hidden or destroyed loses that. One that is only
     * {@linkplain #canReach out of reach} stays selected, and gets none of them meanwhile.
     */
    public @Nullable Node selected() {
        return selection.get();
    }

    /**
     * Selects a node, and scrolls it into view, or selects nothing.
     *
     * @return false if that was refused: the node is inactive, or this was called from {@code onSelect} or {@code onDeselect}
     */
    public boolean select(@Nullable Node node) {
        try (var held = threads.hold()) {
            return selection.set(requireOwn(node));
        }
    }

    /** Scrolls the selection into view, as selecting it did. */
    public void revealSelection() {
        try (var held = threads.hold()) {
            selection.reveal();
        }
    }

    /** Clears the selection if it is a node. From inside {@code onSelect}, that waits for the handlers to return. */
    public void deselect(Node node) {
        try (var held = threads.hold()) {
            selection.withdraw(node);
        }
    }

    /** Returns what the first move selects when nothing is selected, or null. */
    public @Nullable Node firstSelected() {
        return navigator.firstSelected;
    }

    /** Sets what the first arrow, Tab or gamepad move selects when nothing is. Without it, only Tab starts navigation. */
    public void setFirstSelected(@Nullable Node node) {
        navigator.firstSelected = requireOwn(node);
    }

    /** Returns the scope that navigation keeps to: the latest to open of those that are open. */
    public @Nullable FocusScope focusScope() {
        return scopes.top();
    }

    /** Returns whether the selection should show: the player has navigated since they last pressed a pointer. */
    public boolean isFocusVisible() {
        return selection.isFocusVisible();
    }

    /** Returns whether keys and the gamepad navigate, submit and cancel, as they do at first. */
    public boolean sendsNavigationEvents() {
        return navigator.enabled;
    }

    /** Sets whether keys and the gamepad navigate, submit and cancel. Turn it off while they steer the game. */
    public void setSendNavigationEvents(boolean send) {
        navigator.enabled = send;
    }

    // Reach

    /**
     * Returns whether the player can get at a node, as navigation, submit, keys and text require: no {@code CanvasGroup} has switched
     * it off, and they {@linkplain #canSee can see} it, or can see a view that would scroll to it. This settles any pending layout.
     */
    public boolean canReach(Node node) {
        try (var held = threads.hold()) {
            requireOwn(node);
            return reach.afterLayout().canReach(node);
        }
    }

    /**
     * Returns whether some of a node's rect shows: it is shown, not faded out by a group, inside its clips and the screen, and not
     * {@linkplain GraphicRaycaster#isCovered covered} at all of nine points. This settles any pending layout.
     */
    public boolean canSee(Node node) {
        try (var held = threads.hold()) {
            requireOwn(node);
            return reach.afterLayout().canSee(node);
        }
    }

    // What a host asks and supplies

    /** Returns whether a pointer is over the UI or holds a part of it, unless its press began outside. */
    public boolean wantsPointer() {
        return pointers.isOnUi();
    }

    /** Returns whether a pointer is over a node or anything below it. */
    public boolean isHovered(Node node) {
        return pointers.any(Pointer::isOver, node);
    }

    /** Returns whether an {@linkplain PointerEvent#isOwner() owner} holds a node down, wherever it has moved since. */
    public boolean isPressed(Node node) {
        return pointers.any(Pointer::isPressing, node);
    }

    /** Returns whether any button or finger presses or drags a node, or anything below it. */
    public boolean isHeld(Node node) {
        return pointers.any(Pointer::holds, node);
    }

    /** Returns the node that the left button or a finger is dragging, or one of several; or null. */
    public @Nullable Node dragged() {
        return pointers.dragged();
    }

    /** Returns whether text is being edited, so that the host should turn on its input method or show a keyboard. */
    public boolean wantsTextInput() {
        return selection.textHandler() != null;
    }

    /**
     * Writes the caret's xMin, yMin, xMax and yMax in pixels, for an input method to put its window by.
     *
     * @return false if no text is being edited
     */
    public boolean caretRect(Vector4f dest) {
        try (var held = threads.hold()) {
            TextInputHandler handler = selection.textHandler();
            if (handler != null) {
                handler.caretRect(dest);
            }
            return handler != null;
        }
    }

    /** Returns the cursor that the host should show: the nearest {@link CursorProvider}'s, or an arrow. */
    public CursorShape cursorShape() {
        Node node = Message.nearest(pointers.mouse.target(), CursorProvider.class);
        CursorProvider provider = Message.handlerOn(node, CursorProvider.class);
        return provider == null ? CursorShape.ARROW : provider.cursorShape();
    }

    /** Returns what fields copy to and paste from. */
    public Clipboard clipboard() {
        return clipboard;
    }

    /** Sets what fields copy to and paste from; at first {@link Clipboard#local()}. */
    public void setClipboard(Clipboard newClipboard) {
        clipboard = Objects.requireNonNull(newClipboard, "clipboard");
    }

    /** Returns the source of the seconds by which double clicks are timed. */
    public DoubleSupplier clock() {
        return clock;
    }

    /** Sets the seconds by which double clicks are timed, at first {@link Ui#time()}. A host that sleeps between frames gives its own. */
    public void setClock(DoubleSupplier seconds) {
        clock = Objects.requireNonNull(seconds, "seconds");
    }

    /** Returns how far a press travels to become a drag, in pixels at a content scale of 1. */
    public float dragThreshold() {
        return dragThreshold;
    }

    /** Sets how far a press travels to become a drag, at first 10, in pixels at a content scale of 1. */
    public void setDragThreshold(float distance) {
        if (!(distance >= 0)) {
            throw new IllegalArgumentException("The drag threshold must be 0 or more, not " + distance);
        }
        dragThreshold = distance;
    }

    double now() {
        return clock.getAsDouble();
    }

    /** Things move under a pointer that is at rest, and a scope's controls are all there only after layout. */
    private boolean followLayout() {
        scopes.settle();
        selection.laidOut();
        pointers.refreshHover();
        return false;
    }

    private void perform(Runnable input) {
        deliver(() -> {
            input.run();
            return false;
        });
    }

    private boolean deliver(BooleanSupplier input) {
        return inputs.deliver((id, x, y) -> input.getAsBoolean(), 0, 0, 0);
    }

    private @Nullable Node requireOwn(@Nullable Node node) {
        if (node != null && node.ui() != ui) {
            throw new IllegalArgumentException(node + " belongs to another Ui");
        }
        return node;
    }

    private static void requireFinite(String what, float x, float y) {
        if (!Float.isFinite(x + y)) {
            throw new IllegalArgumentException(what + " must be finite, not (" + x + ", " + y + ")");
        }
    }
}
