package dev.gesso.examples.gallery.kit;

import dev.gesso.animation.Easing;
import dev.gesso.animation.FloatSetter;
import dev.gesso.animation.Tween;
import dev.gesso.color.Colors;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** What the pages have in common: a grid of cards, sprites, and shorthand for placing and animating. */
public final class Kit {
    /** The size in UI units that pages are laid out for. */
    public static final int WIDTH = 1280;

    public static final int HEIGHT = 720;

    public static final float CARD_SIZE = 272;
    public static final BoxStyle PILL = rounded(1000);
    public static final BoxStyle SLOT = rounded(14).withBorder(1, 0xFFFFFF14);

    private static final float GAP = 24;
    private static final float CAPTION_HEIGHT = 12;
    private static final TextFormat CAPTION = TextFormat.DEFAULT.withSize(13).withAlignment(TextAnchor.MIDDLE_CENTER);
    private static final BoxStyle CARD_STYLE = rounded(20)
            .withVerticalGradient(Colors.WHITE, 0xE0E0E8FF)
            .withBorder(1, 0xFFFFFF0E)
            .withShadow(0, -4, 10, 0x00000050);

    /** Art has two pixels to the unit, so it is sharp on a HiDPI display too. */
    private static final int DENSITY = 2;

    private record Painting(Art art, int size) {}

    private final Map<Painting, Sprite> sprites = new HashMap<>();
    private final Node cards;
    private final Node captions;

    public Kit(Node page) {
        cards = page.createChild("Cards");
        captions = page.createChild("Captions");
    }

    /** Adds a card to the grid, which has four columns and two rows, counted from the top left. */
    public Node card(String caption, int column, int row) {
        return card(caption, column, row, 1, 1);
    }

    public Node card(String caption, int column, int row, int columns, int rows) {
        float pitch = CARD_SIZE + GAP;
        float x = (column + columns / 2f - 2) * pitch;
        float y = (1 - row - rows / 2f) * (pitch + CAPTION_HEIGHT) + 8;
        float width = columns * pitch - GAP;
        float height = rows * (pitch + CAPTION_HEIGHT) - GAP - CAPTION_HEIGHT;
        text(place(captions, x, y - height / 2 - 14, width, 20), caption, CAPTION, Palette.STEEL);
        return panel(cards, x, y, width, height, CARD_STYLE, Palette.CARD);
    }

    /** Heads the page. */
    public void title(String title, String description) {
        StyledText heading = StyledText.builder()
                .append(title, TextStyle.BOLD.withSize(22).withColor(Palette.PAPER))
                .append("    " + description)
                .build();
        Node line = place(captions, 0, 334, 4 * CARD_SIZE + 3 * GAP - 8, 32);
        text(line, heading, TextFormat.DEFAULT.withAlignment(TextAnchor.MIDDLE_LEFT), Palette.STEEL);
    }

    /** Returns a sprite whose native size is so many units a side. */
    public Sprite sprite(Art art, int size) {
        return sprites.computeIfAbsent(
                new Painting(art, size),
                unused -> Sprite.of(art.picture().texture(DENSITY * size)).withPixelsPerUnit(DENSITY * 100));
    }

    public Texture repeating(Art art, int size) {
        return sprite(art, size).texture().withWrap(Texture.Wrap.REPEAT);
    }

    /** Returns the gilded panel, with its borders. */
    public Sprite frame() {
        float border = 24 * DENSITY;
        return sprite(Art.FRAME, 72).withBorder(border, border, border, border);
    }

    public Image image(Node parent, Art art, float x, float y, int size) {
        return place(parent, x, y, size, size).add(new Image(sprite(art, size)));
    }

    /** Adds white art in a colour. */
    public Image image(Node parent, Art art, float x, float y, int size, int color) {
        Image image = image(parent, art, x, y, size);
        image.setColor(color);
        return image;
    }

    /** Adds white art that fills clockwise from the top. */
    public Image dial(Node parent, Art art, float x, float y, int size, int color) {
        Image dial = image(parent, art, x, y, size, color);
        dial.setType(Image.Type.FILLED);
        dial.setFillOrigin(Image.FillOrigin.TOP);
        return dial;
    }

    /** Adds a box that shows square art. */
    public Box picture(Node parent, Art art, float x, float y, int size, BoxStyle style) {
        Box box = place(parent, x, y, size, size).add(new Box(style));
        box.setTexture(sprite(art, size).texture());
        return box;
    }

    /** Adds an inventory slot with an item in it. */
    public Node slot(Node parent, Art item, float x, float y, int size) {
        Node slot = panel(parent, x, y, size, size, SLOT, Palette.WELL);
        image(slot, item, 0, 0, size * 3 / 4);
        return slot;
    }

    /** Adds a node whose centre is so far from its parent's. */
    public static Node place(Node parent, float x, float y, float width, float height) {
        return parent.createChild("Item").setSize(width, height).setAnchoredPosition(x, y);
    }

    /** Adds a node that fills its parent. */
    public static Node stretched(Node parent, String name) {
        return parent.createChild(name).snapTo(AnchorPreset.STRETCH);
    }

    /** Places a node, and gives it a box. */
    public static Node panel(Node parent, float x, float y, float width, float height, BoxStyle style, int color) {
        return box(place(parent, x, y, width, height), style, color).node();
    }

    public static Box box(Node node, BoxStyle style, int color) {
        Box box = node.add(new Box(style));
        box.setColor(color);
        return box;
    }

    public static Text text(Node node, CharSequence content, TextFormat format, int color) {
        Text text = node.add(new Text(content, format));
        text.setColor(color);
        return text;
    }

    /** Turns a constant's name, such as {@code MESH_EFFECTS}, into words. */
    public static String capitalized(String name) {
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public static BoxStyle rounded(float radius) {
        return BoxStyle.PLAIN.withCornerRadius(radius);
    }

    /** Moves a value there and back for as long as a node lives. */
    public static Tween swing(Node owner, float from, float to, float seconds, FloatSetter setter) {
        setter.set(from);
        return forever(owner.ui().tweens().value(owner, from, to, seconds, setter));
    }

    /** Moves a value at a steady pace, over and over. */
    public static Tween cycle(Node owner, float from, float to, float seconds, FloatSetter setter) {
        return swing(owner, from, to, seconds, setter).setEasing(Easing.LINEAR).setRepeat(Tween.FOREVER, false);
    }

    /** Makes a tween go gently there and back. */
    public static Tween forever(Tween tween) {
        return tween.setEasing(Easing.SINE_IN_OUT).setRepeat(Tween.FOREVER, true);
    }
}
