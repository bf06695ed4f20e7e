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
    BUILD_IMAGES,
    /** The same with n / 10 themed controls in a column. */
    BUILD_CONTROLS,
    /** The same with a chain of n images, or 4,000 at most, each the child of the last. */
    BUILD_DEEP,
    /** The parent of n images is hidden or shown. */
    BLINK_IMAGES,
    /** The parent of n / 10 controls is. */
    BLINK_CONTROLS,
    /** One of n siblings is hidden, and the last shown again. */
    HIDE_ONE,
    /** One of n hidden siblings is shown, and the last hidden again. */
    SHOW_ONE,
    /** The parent of n images gets another parent. */
    REPARENT_ALL,
    /** One of n siblings is taken out, and the last put back. */
    REPARENT_ONE,
    /** One of n siblings becomes the last. */
    RAISE_ONE,
    /** One of n siblings gets an arbitrary index. */
    REORDER_ONE,
    /** All n do. */
    SORT_ALL,
    /** The window is resized around n images that keep their size. */
    WINDOW_FIXED,
    /** The window is resized, and n images stretch with it. */
    WINDOW_STRETCHED,
    /** The top and the end of the chain move. */
    DEEP_MOVE,
    /** One of n / 10 canvases moves. */
    CANVAS_MOVE,
    /** One of n / 10 canvases is hidden, and the last shown again. */
    CANVAS_HIDE,

    // Each of n graphics of one kind gets a new size.
    SIMPLE,
    SLICED,
    TILED,
    FILLED,
    BOX,
    SHADOW,
    OUTLINE,
    GRADIENT,
    GLOW,
    DISSOLVE,
    SHINE,
    GREYSCALE,

    // Each of n / 10 masks, with an image under it, moves or gets a new size.
    RECT_MASKS_MOVE,
    RECT_MASKS_RESIZE,
    MASKS_MOVE,
    MASKS_RESIZE,

    /** The parent of n / 10 masks is scaled a little. */
    SCALE_MASKS,
    /** The parent of n labels is. */
    SCALE_LABELS,
    /** One of n images whose materials alternate is dragged over its neighbours. */
    ALTERNATING_DRAG,
    /** All of them move. */
    ALTERNATING_MOVE,
    /** One of them is hidden, and the last shown again. */
    ALTERNATING_HIDE,
    /** Each of n images is moved by a tween. */
    TWEENS_RUN,
    /** Each starts a fade. */
    TWEENS_START,
    /** A letter is typed or deleted amid a line of n characters, or 16,000 at most. */
    TYPE_LINE,
    /** The same in a wrapped paragraph. */
    TYPE_PARAGRAPH,
    /** A dropdown of n options is opened or closed. */
    DROPDOWN;

    /** Fills a screen, and returns what changes it for a frame's number, from 1 on. */
    public IntConsumer build(Node screen, int n) {
        int tenth = Math.max(1, n / 10);
        return switch (this) {
            case BUILD_IMAGES -> TreeCorners.rebuild(screen, page -> Grid.ofImages(page, n));
            case BUILD_CONTROLS -> TreeCorners.rebuild(screen, page -> ControlCorners.form(page, tenth));
            case BUILD_DEEP -> TreeCorners.rebuild(screen, page -> TreeCorners.chain(page, n));
            case BLINK_IMAGES -> TreeCorners.blink(Grid.ofImages(screen, n).parent);
            case BLINK_CONTROLS -> TreeCorners.blink(ControlCorners.form(screen, tenth));
            case HIDE_ONE -> TreeCorners.hideOne(Grid.ofImages(screen, n));
            case SHOW_ONE -> TreeCorners.showOne(Grid.ofImages(screen, n));
            case REPARENT_ALL -> TreeCorners.reparentAll(screen, n);
            case REPARENT_ONE -> TreeCorners.reparentOne(screen, n);
            case RAISE_ONE -> TreeCorners.raiseOne(Grid.ofImages(screen, n));
            case REORDER_ONE -> TreeCorners.reorderOne(Grid.ofImages(screen, n));
            case SORT_ALL -> TreeCorners.sortAll(Grid.ofImages(screen, n));
            case WINDOW_FIXED -> TreeCorners.resizeWindow(Grid.ofImages(screen, n).parent);
            case WINDOW_STRETCHED -> TreeCorners.resizeStretched(screen, n);
            case DEEP_MOVE -> TreeCorners.moveChainEnds(screen, n);
            case CANVAS_MOVE -> TreeCorners.moveOne(TreeCorners.canvases(screen, tenth));
            case CANVAS_HIDE -> TreeCorners.hideOne(TreeCorners.canvases(screen, tenth));
            case SIMPLE -> resizeAll(screen, n, image(Image.Type.SIMPLE));
            case SLICED -> resizeAll(screen, n, image(Image.Type.SLICED));
            case TILED -> resizeAll(screen, n, image(Image.Type.TILED));
            case FILLED -> resizeAll(screen, n, image(Image.Type.FILLED));
            case BOX -> resizeAll(screen, n, PaintCorners::addBox);
            case SHADOW -> resizeAll(screen, n, imageWith(Shadow::new));
            case OUTLINE -> resizeAll(screen, n, imageWith(Outline::new));
            case GRADIENT -> resizeAll(screen, n, imageWith(() -> Gradient.vertical(0xFF0000FF, 0x0000FFFF)));
            case GLOW -> resizeAll(screen, n, imageWith(Glow::new));
            case DISSOLVE -> resizeAll(screen, n, imageWith(Dissolve::new));
            case SHINE -> resizeAll(screen, n, imageWith(Shine::new));
            case GREYSCALE -> resizeAll(screen, n, imageWith(Greyscale::new));
            case RECT_MASKS_MOVE -> PaintCorners.moveAll(new Grid(screen, tenth, masked(RectMask2D::new)));
            case RECT_MASKS_RESIZE -> resizeAll(screen, tenth, masked(RectMask2D::new));
            case MASKS_MOVE -> PaintCorners.moveAll(new Grid(screen, tenth, masked(Mask::new)));
            case MASKS_RESIZE -> resizeAll(screen, tenth, masked(Mask::new));
            case SCALE_MASKS -> PaintCorners.pulse(new Grid(screen, tenth, masked(Mask::new)));
            case SCALE_LABELS -> PaintCorners.pulse(new Grid(screen, n, node -> node.add(new Text("Ok"))));
            case ALTERNATING_DRAG -> PaintCorners.dragOne(alternating(screen, n));
            case ALTERNATING_MOVE -> PaintCorners.moveAll(alternating(screen, n));
            case ALTERNATING_HIDE -> TreeCorners.hideOne(alternating(screen, n));
            case TWEENS_RUN -> PaintCorners.tweenAll(Grid.ofImages(screen, n));
            case TWEENS_START -> PaintCorners.retweenAll(Grid.ofImages(screen, n));
            case TYPE_LINE -> ControlCorners.typeInLine(screen, n);
            case TYPE_PARAGRAPH -> ControlCorners.typeInParagraph(screen, n);
            case DROPDOWN -> ControlCorners.openAndClose(screen, n);
        };
    }
}
