package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.ATLAS_WIDTH;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.SLICE_BORDER;
import static dev.gesso.benchmark.scenario.BaseScene.SPRITES;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.NinePatchDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.TiledDrawable;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Scaling;
import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.ImageKind;

/**
 * The atlas, and the actors that show it. They share their drawables, as they would a skin's. The default font, which has kerning
 * pairs, has its page to the right of the sprites in the same texture, so that text does not flush the batch.
 */
final class Drawables {
    private static final String FONT = "com/badlogic/gdx/utils/lsans-15.fnt";
    private static final int PAGE_WIDTH = 256;
    private static final int PAGE_HEIGHT = 128;

    private final Label.LabelStyle labelStyle;
    private final TextureRegionDrawable[] plain = new TextureRegionDrawable[SPRITES];
    private final NinePatchDrawable[] bordered = new NinePatchDrawable[SPRITES];
    private final TiledDrawable[] tiled = new TiledDrawable[SPRITES];
    private final Vertices vertices = new Vertices();

    Drawables() {
        Texture atlas = new Texture(ATLAS_WIDTH + PAGE_WIDTH, PAGE_HEIGHT, Pixmap.Format.RGBA8888);
        TextureRegion page = new TextureRegion(atlas, ATLAS_WIDTH, 0, PAGE_WIDTH, PAGE_HEIGHT);
        labelStyle = new Label.LabelStyle(new BitmapFont(loadFont(), page, true), Color.WHITE);
        for (int i = 0; i < SPRITES; i++) {
            TextureRegion region = new TextureRegion(atlas, i * IMAGE_SIZE, 0, IMAGE_SIZE, IMAGE_SIZE);
            plain[i] = new TextureRegionDrawable(region);
            tiled[i] = new TiledDrawable(region);
            bordered[i] = new NinePatchDrawable(
                    new NinePatch(region, SLICE_BORDER, SLICE_BORDER, SLICE_BORDER, SLICE_BORDER));
        }
    }

    Drawable plain(int index) {
        return plain[index % SPRITES];
    }

    Label label() {
        return new Label("", labelStyle);
    }

    BitmapFont font() {
        return labelStyle.font;
    }

    Actor actor(ImageKind kind, int index) {
        TextureRegion region = plain[index % SPRITES].getRegion();
        return switch (kind) {
            case SIMPLE -> new Image(plain(index));
            case SLICED, BOX -> new Image(bordered[index % SPRITES]);
            case TILED -> new Image(tiled[index % SPRITES]);
            case FITTED -> new Image(plain(index), Scaling.fit, Align.bottomLeft);
            case OUTLINED -> new OutlinedActor(region);
            case SHADOWED -> new BackedActor(region, 1, 0);
            case GLOWING -> new BackedActor(region, 0, BaseScene.GLOW_RADIUS);
            case GRADIENT -> new GradientActor(region, vertices);
            case BAR -> new FilledActor.Bar(region);
            case RADIAL -> new FilledActor.Radial(region, vertices);
            case CUSTOM -> new SwatchActor(region);
        };
    }

    /** The font has no Cyrillic, so those letters borrow the pictures of Latin ones. They cost what their own would. */
    private static BitmapFont.BitmapFontData loadFont() {
        BitmapFont.BitmapFontData font = new BitmapFont.BitmapFontData(Gdx.files.classpath(FONT), false);
        for (char letter = '\u0410'; letter <= '\u044F'; letter++) {
            int latin = (Character.isUpperCase(letter) ? 'A' : 'a') + letter % ('z' - 'a' + 1);
            font.setGlyph(letter, font.getGlyph((char) latin));
        }
        return font;
    }
}
