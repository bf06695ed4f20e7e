package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.ATLAS_WIDTH;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.SLICE_BORDER;
import static dev.gesso.benchmark.scenario.BaseScene.SPRITES;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.utils.NinePatchDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import dev.gesso.benchmark.scenario.ImageKind;

/** The atlas, and the actors that show it. They share their drawables, as they would a skin's. */
final class Drawables {
    private final TextureRegionDrawable[] plain = new TextureRegionDrawable[SPRITES];
    private final NinePatchDrawable[] bordered = new NinePatchDrawable[SPRITES];

    Drawables() {
        Texture atlas = new Texture(ATLAS_WIDTH, IMAGE_SIZE, Pixmap.Format.RGBA8888);
        for (int i = 0; i < SPRITES; i++) {
            TextureRegion region = new TextureRegion(atlas, i * IMAGE_SIZE, 0, IMAGE_SIZE, IMAGE_SIZE);
            plain[i] = new TextureRegionDrawable(region);
            bordered[i] = new NinePatchDrawable(
                    new NinePatch(region, SLICE_BORDER, SLICE_BORDER, SLICE_BORDER, SLICE_BORDER));
        }
    }

    Actor actor(ImageKind kind, int index) {
        return switch (kind) {
            case SIMPLE -> new Image(plain[index % SPRITES]);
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
