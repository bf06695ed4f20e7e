package dev.gesso.benchmark.corner;

import static dev.gesso.benchmark.corner.PaintCorners.alternating;
import static dev.gesso.benchmark.corner.PaintCorners.image;
import static dev.gesso.benchmark.corner.PaintCorners.imageWith;
import static dev.gesso.benchmark.corner.PaintCorners.masked;
import static dev.gesso.benchmark.corner.PaintCorners.resizeAll;

import dev.gesso.effect.Dissolve;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Greyscale;
import dev.gesso.effect.Outline;
import dev.gesso.effect.Shadow;
import dev.gesso.effect.Shine;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import java.util.function.IntConsumer;

/** A scene of some size n, and what changes in it each frame. Where two changes take turns, a frame has one of them. */
public enum Corner {
    /** A screen of n images is destroyed, and another built. */
    BUILD_IMAGES((screen, n) -> TreeCorners.rebuild(screen, page -> Grid.ofImages(page, n))),
    /** The same with n / 10 themed controls in a column. */
    BUILD_CONTROLS((screen, n) -> TreeCorners.rebuild(screen, page -> ControlCorners.form(page, tenth(n)))),
    /** The same with a chain of n images, or 4,000 at most, each the child of the last. */
    BUILD_DEEP((screen, n) -> TreeCorners.rebuild(screen, page -> TreeCorners.chain(page, n))),
    /** The parent of n images is deactivated or activated. */
    BLINK_IMAGES((screen, n) -> TreeCorners.blink(Grid.ofImages(screen, n).parent)),
    /** The parent of n / 10 controls is. */
    BLINK_CONTROLS((screen, n) -> TreeCorners.blink(ControlCorners.form(screen, tenth(n)))),
    /** One of n siblings is deactivated, and the last activated again. */
    HIDE_ONE((screen, n) -> TreeCorners.hideOne(Grid.ofImages(screen, n))),
    /** One of n inactive siblings is activated, and the last deactivated again. */
    SHOW_ONE((screen, n) -> TreeCorners.showOne(Grid.ofImages(screen, n))),
    /** The parent of n images is hidden or shown by {@code setVisible}. */
    VISIBLE_ALL((screen, n) -> TreeCorners.flipVisibility(1, Grid.ofImages(screen, n).parent)),
    /** A different twentieth of n images are. */
    VISIBLE_LEAVES((screen, n) -> TreeCorners.flipVisibility(20, Grid.ofImages(screen, n).nodes)),
    /** A different twentieth of n / 10 icons are, each with a label. */
    VISIBLE_GROUPS((screen, n) -> TreeCorners.flipVisibility(20, new Grid(screen, tenth(n), TreeCorners::badge).nodes)),
    /** The parent of n images gets another parent. */
    REPARENT_ALL(TreeCorners::reparentAll),
    /** One of n siblings is taken out, and the last put back. */
    REPARENT_ONE(TreeCorners::reparentOne),
    /** One of n siblings becomes the last. */
    RAISE_ONE((screen, n) -> TreeCorners.raiseOne(Grid.ofImages(screen, n))),
    /** One of n siblings gets an arbitrary index. */
    REORDER_ONE((screen, n) -> TreeCorners.reorderOne(Grid.ofImages(screen, n))),
    /** All n do. */
    SORT_ALL((screen, n) -> TreeCorners.sortAll(Grid.ofImages(screen, n))),
    /** The window is resized around n images that keep their size. */
    WINDOW_FIXED((screen, n) -> TreeCorners.resizeWindow(Grid.ofImages(screen, n).parent)),
    /** The window is resized, and n images stretch with it. */
    WINDOW_STRETCHED(TreeCorners::resizeStretched),
    /** The top and the end of the chain move. */
    DEEP_MOVE(TreeCorners::moveChainEnds),
    /** One of n / 10 canvases moves. */
    CANVAS_MOVE((screen, n) -> TreeCorners.moveOne(TreeCorners.canvases(screen, tenth(n)))),
    /** One of n / 10 canvases is hidden, and the last shown again. */
    CANVAS_HIDE((screen, n) -> TreeCorners.hideOne(TreeCorners.canvases(screen, tenth(n)))),

    // Each of n graphics of one kind gets a new size.
    SIMPLE((screen, n) -> resizeAll(screen, n, image(Image.Type.SIMPLE))),
    SLICED((screen, n) -> resizeAll(screen, n, image(Image.Type.SLICED))),
    TILED((screen, n) -> resizeAll(screen, n, image(Image.Type.TILED))),
    FILLED((screen, n) -> resizeAll(screen, n, image(Image.Type.FILLED))),
    BOX((screen, n) -> resizeAll(screen, n, PaintCorners::addBox)),
    SHADOW((screen, n) -> resizeAll(screen, n, imageWith(Shadow::new))),
    OUTLINE((screen, n) -> resizeAll(screen, n, imageWith(Outline::new))),
    GRADIENT((screen, n) -> resizeAll(screen, n, imageWith(() -> Gradient.vertical(0xFF0000FF, 0x0000FFFF)))),
    GLOW((screen, n) -> resizeAll(screen, n, imageWith(Glow::new))),
    DISSOLVE((screen, n) -> resizeAll(screen, n, imageWith(Dissolve::new))),
    SHINE((screen, n) -> resizeAll(screen, n, imageWith(Shine::new))),
    GREYSCALE((screen, n) -> resizeAll(screen, n, imageWith(Greyscale::new))),

    // Each of n / 10 masks, with an image under it, moves or gets a new size.
    RECT_MASKS_MOVE((screen, n) -> PaintCorners.moveAll(new Grid(screen, tenth(n), masked(RectMask2D::new)))),
    RECT_MASKS_RESIZE((screen, n) -> resizeAll(screen, tenth(n), masked(RectMask2D::new))),
    MASKS_MOVE((screen, n) -> PaintCorners.moveAll(new Grid(screen, tenth(n), masked(Mask::new)))),
    MASKS_RESIZE((screen, n) -> resizeAll(screen, tenth(n), masked(Mask::new))),

    /** The parent of n / 10 masks is scaled a little. */
    SCALE_MASKS((screen, n) -> PaintCorners.pulse(new Grid(screen, tenth(n), masked(Mask::new)))),
    /** The parent of n labels is. */
    SCALE_LABELS((screen, n) -> PaintCorners.pulse(new Grid(screen, n, node -> node.add(new Text("Ok"))))),
    /** One of n images whose materials alternate is dragged over its neighbours. */
    ALTERNATING_DRAG((screen, n) -> PaintCorners.dragOne(alternating(screen, n))),
    /** All of them move. */
    ALTERNATING_MOVE((screen, n) -> PaintCorners.moveAll(alternating(screen, n))),
    /** One of them is hidden, and the last shown again. */
    ALTERNATING_HIDE((screen, n) -> TreeCorners.hideOne(alternating(screen, n))),
    /** Each of n images is moved by a tween. */
    TWEENS_RUN((screen, n) -> PaintCorners.tweenAll(Grid.ofImages(screen, n))),
    /** Each starts a fade. */
    TWEENS_START((screen, n) -> PaintCorners.retweenAll(Grid.ofImages(screen, n))),
    /** A letter is typed or deleted amid a line of n characters, or 16,000 at most. */
    TYPE_LINE(ControlCorners::typeInLine),
    /** The same in a wrapped paragraph. */
    TYPE_PARAGRAPH(ControlCorners::typeInParagraph),
    /** A dropdown of n options is opened or closed. */
    DROPDOWN(ControlCorners::openAndClose);

    private interface Builder {
        IntConsumer build(Node screen, int n);
    }

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
    private final Builder builder;

    Corner(Builder builder) {
        this.builder = builder;
    }

    /** Fills a screen, and returns what changes it for a frame's number, from 1 on. */
    public IntConsumer build(Node screen, int n) {
        return builder.build(screen, n);
    }

    private static int tenth(int n) {
        return Math.max(1, n / 10);
    }
}
