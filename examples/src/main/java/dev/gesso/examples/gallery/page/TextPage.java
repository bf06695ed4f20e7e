package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.GREEN;
import static dev.gesso.examples.gallery.art.Palette.INK;
import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.ORANGE;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.STEEL;
import static dev.gesso.examples.gallery.art.Palette.VIOLET;
import static dev.gesso.examples.gallery.art.Palette.WELL;
import static dev.gesso.examples.gallery.kit.Kit.cycle;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.rounded;
import static dev.gesso.examples.gallery.kit.Kit.swing;
import static dev.gesso.examples.gallery.kit.Kit.text;

import dev.gesso.color.Colors;
import dev.gesso.effect.Gradient;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.SystemFonts;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.font.FontFamily;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextStyle;
import java.util.List;
import org.joml.Quaternionf;

/** Text in several scripts, sizes and styles, with effects, and under a zoom. */
final class TextPage {
    private static final TextFormat CENTERED =
            TextFormat.DEFAULT.withAlignment(TextAnchor.MIDDLE_CENTER).withWrap(false);
    private static final TextFormat DISPLAY = CENTERED.withBold(true);

    private static final List<List<String>> GREETINGS = List.of(
            List.of("Greek, Cyrillic", "Καλώς ήρθες! Добро пожаловать!"),
            List.of("Japanese", "ようこそ、冒険者よ。旅を始めよう。"),
            List.of("Chinese, Korean", "欢迎你，勇士！ 어서 오세요!"),
            List.of("Arabic", "مرحبًا أيها المغامر، لديك 3 رسائل"),
            List.of("Devanagari", "स्वागत है, योद्धा! यात्रा शुरू करें।"),
            List.of("Emoji", "🐉 🏰 🔥 👍🏿 👩‍🚀 🇳🇴 🎲 ✨"));

    private TextPage() {}

    static void build(Kit kit) {
        FontFamily world = SystemFonts.load();
        scripts(kit.card("Fallback fonts, where the system has them", 0, 0, 2, 1), world);
        sizes(kit.card("Light on dark, dark on light", 2, 0));
        styles(kit, kit.card("Styles, sprites and wrapping", 3, 0));
        effects(kit.card("Outline and shadow", 0, 1), world);
        zoom(kit.card("Size 16, scaled from 1 to 8", 1, 1), world);
        fitting(kit.card("Best fit, ellipsis and numbers", 2, 1));
        composed(kit, kit.card("With a Gradient, as a Mask, tilted", 3, 1));
    }

    private static void scripts(Node card, FontFamily world) {
        TextFormat name = CENTERED.withAlignment(TextAnchor.MIDDLE_LEFT).withSize(12);
        TextFormat sample = name.withFamily(world).withSize(21);
        for (int i = 0; i < GREETINGS.size(); i++) {
            float y = 100 - 40 * i;
            text(place(card, -200, y, 120, 40), GREETINGS.get(i).get(0), name, STEEL);
            text(place(card, 60, y, 400, 40), GREETINGS.get(i).get(1), sample, PAPER);
        }
    }

    private static void sizes(Node card) {
        StyledText.Builder ladder = StyledText.builder();
        for (int size : new int[] {10, 11, 12, 14, 16}) {
            ladder.append(
                    (size == 10 ? "" : "\n") + size + " Five wizards jump quickly", TextStyle.PLAIN.withSize(size));
        }
        TextFormat format = CENTERED.withAlignment(TextAnchor.MIDDLE_LEFT).withLineSpacing(1.15f);
        for (int row = 0; row < 2; row++) {
            Node sheet = panel(card, 0, 62 - 124 * row, 240, 116, rounded(12), row == 0 ? WELL : PAPER);
            text(place(sheet, 0, 0, 220, 116), ladder.build(), format, row == 0 ? PAPER : INK);
        }
    }

    private static void styles(Kit kit, Node card) {
        TextStyle lore = TextStyle.ITALIC.withColor(STEEL);
        StyledText item = StyledText.builder()
                .append("Emberfang\n", TextStyle.BOLD.withSize(24).withColor(ORANGE))
                .append(StyledText.parseMarkup("A <b>legendary</b> blade that deals <color=#FF5470>48 fire</color> "))
                .append(kit.sprite(Art.FLAME, 32))
                .append(" damage and restores 5 ")
                .append(kit.sprite(Art.HEART, 32))
                .append(" with each hit.\n\n")
                .append("“It remembers the forge, and it would like to go back.”\n\n", lore)
                .append("Compare with equipped", TextStyle.UNDERLINE.withColor(BLUE))
                .build();
        text(place(card, 0, 0, 224, 232), item, TextFormat.DEFAULT.withSize(15).withLineSpacing(1.1f), PAPER);
    }

    private static void effects(Node card, FontFamily world) {
        panel(card, 0, 0, 240, 240, rounded(12), MUTED);
        TextEffects outlined = TextEffects.NONE.withOutline(3, INK);
        text(place(card, 0, 80, 224, 56), "Victory!", DISPLAY.withSize(46), GOLD)
                .setEffects(outlined.withShadow(0, -4, 5, 0x000000A0));
        TextFormat arabic = CENTERED.withFamily(world).withSize(36);
        text(place(card, 0, 22, 224, 56), "انتصار عظيم", arabic, PAPER).setEffects(outlined);
        text(place(card, 0, -38, 224, 56), "Level up", DISPLAY.withSize(32), Colors.WHITE)
                .setEffects(TextEffects.NONE.withShadow(0, 0, 10, BLUE));
        text(place(card, 0, -76, 224, 20), "A one-pixel outline at size 13", CENTERED.withSize(13), PAPER)
                .setEffects(TextEffects.NONE.withOutline(1, INK));
        text(place(card, 0, -98, 224, 20), "A hard shadow at size 13", CENTERED.withSize(13), PAPER)
                .setEffects(TextEffects.NONE.withShadow(1, -1, 0, INK));
    }

    private static void zoom(Node card, FontFamily world) {
        Node window = panel(card, 0, 0, 240, 240, rounded(12), WELL);
        window.add(new RectMask2D()).setCornerRadius(12);
        Node label = place(window, 0, 0, 200, 60);
        text(label, "Rg\n永あ", CENTERED.withFamily(world).withSize(16).withLineSpacing(0.75f), PAPER);
        swing(card, 0, 3, 2, octaves -> label.setLocalScale((float) Math.pow(2, octaves)));
    }

    private static void fitting(Node card) {
        Node banner = panel(card, 0, 64, 224, 96, rounded(10), WELL);
        Node row = panel(card, 0, -16, 224, 36, rounded(10), WELL);
        Text fitted = text(inset(banner), "The Sunken Citadel", DISPLAY.withWrap(true), GREEN);
        fitted.setBestFit(10, 34);
        text(inset(row), "Defeat the keeper of the ninth gate", CENTERED.withOverflow(Overflow.ELLIPSIS), PAPER);
        swing(card, 110, 232, 3, width -> {
            banner.setSize(width, 96);
            row.setSize(width, 36);
        });
        Text score = text(
                place(card, 0, -84, 150, 56), "", DISPLAY.withSize(40).withAlignment(TextAnchor.MIDDLE_LEFT), GOLD);
        cycle(card, 100_000, 999_999, 600, points -> score.setNumber((long) points));
    }

    private static void composed(Kit kit, Node card) {
        Text graded = text(place(card, 0, 84, 224, 56), "Gradient", DISPLAY.withSize(44), Colors.WHITE);
        graded.node().add(Gradient.vertical(GOLD, RED));
        Node stencil = text(place(card, 0, 8, 240, 90), "MASK", DISPLAY.withSize(76), Colors.WHITE)
                .node();
        stencil.add(new Mask()).setShowMaskGraphic(false);
        Node light = panel(stencil, 0, 0, 280, 280, rounded(0).withVerticalGradient(GREEN, VIOLET), Colors.WHITE);
        cycle(card, 0, 2 * (float) Math.PI, 5, light::setRotationZ);
        Node sign = panel(card, 0, -80, 200, 52, Kit.SLOT, WELL);
        kit.image(sign, Art.SWORD, -72, 0, 32);
        text(place(sign, 16, 0, 150, 52), "Blacksmith", CENTERED.withSize(24), PAPER);
        Quaternionf tilt = new Quaternionf();
        swing(card, -0.9f, 0.9f, 3, angle -> sign.setLocalRotation(tilt.rotationXYZ(0.4f, angle, 0)));
    }

    private static Node inset(Node parent) {
        return Kit.stretched(parent, "Label").setOffsets(10, 6, -10, -6);
    }
}
