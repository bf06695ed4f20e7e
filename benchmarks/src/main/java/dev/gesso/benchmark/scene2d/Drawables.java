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
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.NinePatchDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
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

    Drawables() {
        Texture atlas = new Texture(ATLAS_WIDTH + PAGE_WIDTH, PAGE_HEIGHT, Pixmap.Format.RGBA8888);
        TextureRegion page = new TextureRegion(atlas, ATLAS_WIDTH, 0, PAGE_WIDTH, PAGE_HEIGHT);
        labelStyle = new Label.LabelStyle(new BitmapFont(Gdx.files.classpath(FONT), page), Color.WHITE);
        for (int i = 0; i < SPRITES; i++) {
            TextureRegion region = new TextureRegion(atlas, i * IMAGE_SIZE, 0, IMAGE_SIZE, IMAGE_SIZE);
            plain[i] = new TextureRegionDrawable(region);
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

    Actor actor(ImageKind kind, int index) {
        return switch (kind) {
            case SIMPLE -> new Image(plain(index));
            case SLICED -> new Image(bordered[index % SPRITES]);
            case OUTLINED -> new OutlinedActor(plain[index % SPRITES].getRegion());
            case CUSTOM -> new SwatchActor(plain[index % SPRITES].getRegion());
        };
    }

    /** Returns each kind in turn, and then an actor of a third class. */
    Actor assorted(int index) {
        ImageKind[] kinds = ImageKind.values();
        int turn = index % (kinds.length + 1);
        return turn < kinds.length ? actor(kinds[turn], index) : new Container<>().background(plain[0]);
    }
}
