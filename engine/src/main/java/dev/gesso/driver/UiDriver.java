package dev.gesso.driver;

import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.MouseButton;
import dev.gesso.event.MoveDirection;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.GraphicRaycaster;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.function.Consumer;
import org.joml.Vector2f;

/**
 * Uses a UI as a player would, through its {@link EventSystem}, with no window or GPU and on a clock of its own.
 *
 * <pre>{@code
 * UiDriver player = new UiDriver(ui);
 * player.click(player.find("Name"));
 * player.type("Ada");
 * player.click(player.findText("Start"));
 * }</pre>
 *
 * <p>Each action runs a frame after it, and returns whether the UI consumed it. What a player could not do, such as clicking
 * something that is covered, throws an {@link AssertionError} that says why; so does any problem that the UI reports.
 */
public final class UiDriver {
    /** The time step of a frame. */
    public static final float FRAME_SECONDS = 1 / 60f;

    private static final int FINGER = 0;
    private static final int DRAG_STEPS = 8;
    private static final float LONGEST_SETTLING = 30;

    private final Ui ui;
    private final EventSystem events;

    /** Takes over a UI's problem handler, and gives it a screen of 1280 by 720 if it has none. */
    public UiDriver(Ui ui) {
        this.ui = ui;
        events = EventSystem.of(ui);
        if (ui.screenWidth() == 0 && ui.screenHeight() == 0) {
            ui.setScreenSize(1280, 720);
        }
        ui.setProblemHandler(problem -> {
            throw new AssertionError(problem.message(), problem.cause());
        });
    }

    /** Returns the event system, for input that has no method here, such as a second finger. Its calls run no frame. */
    public EventSystem events() {
        return events;
    }

    // Finding

    /** Returns the one active, visible node whose path ends in some names, such as {@code Play} or {@code Menu/Play}. */
    public Node find(String pathEnd) {
        return find(ui.root(), pathEnd);
    }

    /** Looks as {@link #find(String)} does, but only below a node, such as one row of a list. */
    public Node find(Node within, String pathEnd) {
        ui.update(0);
        return Finder.byPath(within, pathEnd);
    }

    /** Returns a component of the node that {@link #find(String)} returns. */
    public <T> T find(String pathEnd, Class<T> type) {
        Node node = find(pathEnd);
        T component = node.component(type);
        if (component == null) {
            throw new AssertionError(node + " has no " + type.getSimpleName());
        }
        return component;
    }

    /** Returns the one active, visible node that shows exactly this text. */
    public Node findText(String text) {
        return findText(ui.root(), text);
    }

    /** Looks as {@link #findText(String)} does, but only below a node. */
    public Node findText(Node within, String text) {
        ui.update(0);
        return Finder.byText(within, text);
    }

    /** Returns whether any active, visible node shows exactly this text. */
    public boolean showsText(String text) {
        ui.update(0);
        return Finder.hasText(ui.root(), text);
    }

    /** Returns the pixel of a node's centre. */
    public Vector2f centerOf(Node node) {
        return pointOf(node, 0.5f, 0.5f);
    }

    /** Returns the pixel of a point in a node's rect, given in fractions from its lower-left corner. */
    public Vector2f pointOf(Node node, float x, float y) {
        ui.update(0);
        Vector2f point = new Vector2f();
        if (!node.localToScreen(node.xMin() + x * node.width(), node.yMin() + y * node.height(), point)) {
            throw new AssertionError(node + " is behind the camera");
        }
        return point;
    }

    // Time

    /** Runs one frame of {@link #FRAME_SECONDS}. */
    public void step() {
        if (!ui.isClosed()) {
            ui.update(FRAME_SECONDS);
        }
    }

    /** Runs frames for so long, rounded to whole ones. */
    public void step(float seconds) {
        for (int frame = Math.round(seconds / FRAME_SECONDS); frame > 0; frame--) {
            step();
        }
    }

    /** Runs frames until no timer, tween or ticker runs. Something endless, such as a looping tween, fails after 30 seconds of its time. */
    public void settle() {
        double start = ui.time();
        do {
            step();
            if (ui.time() - start > LONGEST_SETTLING) {
                throw new AssertionError("The UI is still moving after " + LONGEST_SETTLING + " seconds");
            }
        } while (ui.isAnimating());
    }

    // The mouse

    /** Moves the mouse to a pixel. */
    public boolean moveTo(Vector2f point) {
        return stepped(events.mouseMove(point.x, point.y));
    }

    /** Moves the mouse to a node's centre, which must be in reach. */
    public boolean hover(Node node) {
        return moveTo(reach(node));
    }

    /** Presses the left button where the mouse is. */
    public boolean press() {
        return stepped(events.mouseDown(MouseButton.LEFT, 0));
    }

    /** Releases the left button where the mouse is. */
    public boolean release() {
        return stepped(events.mouseUp(MouseButton.LEFT));
    }

    /** Clicks a node's centre, which must be in reach. Two in a row make a double click. */
    public boolean click(Node node) {
        return click(reach(node));
    }

    /** Clicks a pixel, whatever is there. */
    public boolean click(Vector2f point) {
        moveTo(point);
        press();
        return release();
    }

    /** Drags from one node's centre to another's. */
    public boolean drag(Node from, Node to) {
        return drag(reach(from), centerOf(to));
    }

    /** Drags between two pixels over several frames, and lets go without slowing down. */
    public boolean drag(Vector2f from, Vector2f to) {
        moveTo(from);
        press();
        travel(from, to, this::moveTo);
        return release();
    }

    /** Turns the wheel where the mouse is. Positive notches show what is above. */
    public boolean scroll(float notches) {
        return stepped(events.scroll(0, notches));
    }

    // A finger

    /** Puts a finger on a node's centre, which must be in reach, and lifts it. */
    public boolean touch(Node node) {
        Vector2f point = reach(node);
        stepped(events.touchDown(FINGER, point.x, point.y));
        return stepped(events.touchUp(FINGER));
    }

    /** Moves a finger between two pixels over several frames, and lifts it without slowing down. */
    public boolean swipe(Vector2f from, Vector2f to) {
        stepped(events.touchDown(FINGER, from.x, from.y));
        travel(from, to, point -> stepped(events.touchMove(FINGER, point.x, point.y)));
        return stepped(events.touchUp(FINGER));
    }

    // The keyboard and the gamepad

    /** Presses and releases a key, without the character that it would type. */
    public boolean tap(Key key) {
        return tap(key, 0);
    }

    /** Presses and releases a key with a sum of {@code KeyEvent} modifiers. */
    public boolean tap(Key key, int modifiers) {
        boolean consumed = events.keyDown(key, modifiers);
        events.keyUp(key);
        return stepped(consumed);
    }

    /** Types text a code point at a time into what is being edited. */
    public void type(String text) {
        text.codePoints().forEach(codePoint -> {
            if (!events.text(Character.toString(codePoint))) {
                throw new AssertionError("No text is being edited; the selection is " + events.selected());
            }
        });
        step();
    }

    /** Tilts the gamepad's stick for one frame. */
    public boolean move(MoveDirection direction) {
        boolean consumed = events.navigate(direction.x(), direction.y());
        events.navigate(0, 0);
        return stepped(consumed);
    }

    /** Presses the gamepad's confirm button. */
    public boolean submit() {
        return stepped(events.submit());
    }

    /** Presses the gamepad's back button. */
    public boolean cancel() {
        return stepped(events.cancel());
    }

    private static void travel(Vector2f from, Vector2f to, Consumer<Vector2f> move) {
        for (int i = 1; i <= DRAG_STEPS; i++) {
            move.accept(from.lerp(to, (float) i / DRAG_STEPS, new Vector2f()));
        }
    }

    private boolean stepped(boolean consumed) {
        step();
        return consumed;
    }

    /** A label that takes no hits is reached through the ancestor that does. */
    private Vector2f reach(Node node) {
        if (!Finder.isPresent(node)) {
            throw new AssertionError(node + " is " + Finder.absence(node));
        }
        Vector2f point = centerOf(node);
        Graphic hit = GraphicRaycaster.of(ui).raycast(point.x, point.y);
        boolean passesHits = node.graphic() != null && !node.graphic().isRaycastTarget();
        if (hit == null || !(hit.node().isChildOf(node) || (passesHits && node.isChildOf(hit.node())))) {
            throw new AssertionError("%s cannot be reached at pixel (%s, %s), where the pointer meets %s"
                    .formatted(node, point.x, point.y, hit == null ? "nothing" : hit));
        }
        return point;
    }
}
