package dev.gesso.testing;

import dev.gesso.effect.Gradient;
import dev.gesso.effect.Outline;
import dev.gesso.effect.Shadow;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Mask;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Builds, in one go, a UI equal to one that has a history. It knows the components that {@link RandomScene} uses. */
final class SceneCopy {
    private final Set<Graphic> culled;

    SceneCopy(Set<Graphic> culled) {
        this.culled = culled;
    }

    Ui of(Ui original) {
        Ui copy = new Ui();
        copy.setProblemHandler(RandomScene::failOnError);
        copy.setScreenSize(original.screenWidth(), original.screenHeight());
        copy.setContentScale(original.contentScale());
        copyChildren(original.root(), copy.root());
        return copy;
    }

    private void copyChildren(Node from, Node to) {
        for (Node child = from.firstChild(); child != null; child = child.nextSibling()) {
            Node twin = to.createChild(child.name())
                    .setActive(child.isActiveSelf())
                    .setVisible(child.isVisibleSelf())
                    .setAnchorMin(child.anchorMin(new Vector2f()))
                    .setAnchorMax(child.anchorMax(new Vector2f()))
                    .setPivot(child.pivot(new Vector2f()))
                    .setSizeDelta(child.sizeDelta(new Vector2f()))
                    .setLocalPosition(child.localPosition(new Vector3f()))
                    .setAnchoredPosition(child.anchoredPosition(new Vector2f()))
                    .setLocalRotation(child.localRotation(new Quaternionf()))
                    .setLocalScale(child.localScale(new Vector3f()));
            for (UIBehaviour component : child.components(UIBehaviour.class)) {
                copyComponent(component, twin).setEnabled(component.isEnabled());
            }
            copyChildren(child, twin);
        }
    }

    private UIBehaviour copyComponent(UIBehaviour component, Node to) {
        if (component instanceof Graphic graphic) {
            Graphic twin = to.add(copyShape(graphic));
            twin.setColor(graphic.color());
            twin.setMaterial(graphic.material());
            twin.canvasRenderer().setColor(graphic.canvasRenderer().color());
            twin.canvasRenderer().setCulled(culled.contains(graphic));
            if (graphic.canvasRenderer().material().parameters().contains(RandomScene.PERIOD)) {
                twin.canvasRenderer()
                        .setFloat(
                                RandomScene.PERIOD,
                                graphic.canvasRenderer().parameter(RandomScene.PERIOD, new Vector4f()).x);
            }
            if (graphic instanceof MaskableGraphic maskable) {
                ((MaskableGraphic) twin).setMaskable(maskable.isMaskable());
            }
            return twin;
        }
        if (component instanceof Canvas canvas) {
            Canvas twin = new Canvas();
            twin.setSortingOrder(canvas.sortingOrder());
            twin.setOverrideSorting(canvas.overrideSorting());
            twin.setScaleFactor(canvas.scaleFactor());
            twin.setRenderMode(canvas.renderMode());
            twin.setPixelPerfect(canvas.isPixelPerfect());
            twin.setReferencePixelsPerUnit(canvas.referencePixelsPerUnit());
            for (VertexChannel channel : VertexChannel.values()) {
                twin.setChannelEnabled(channel, canvas.isChannelEnabled(channel));
            }
            return to.add(twin);
        }
        if (component instanceof CanvasGroup group) {
            CanvasGroup twin = new CanvasGroup();
            twin.setAlpha(group.alpha());
            twin.setIgnoreParentGroups(group.ignoreParentGroups());
            return to.add(twin);
        }
        if (component instanceof RectMask2D clip) {
            RectMask2D twin = new RectMask2D();
            twin.setPadding(clip.paddingLeft(), clip.paddingBottom(), clip.paddingRight(), clip.paddingTop());
            twin.setSoftness(clip.softnessX(), clip.softnessY());
            twin.setCornerRadius(clip.cornerRadius());
            return to.add(twin);
        }
        if (component instanceof Mask mask) {
            Mask twin = new Mask();
            twin.setSoft(mask.isSoft());
            twin.setInverted(mask.isInverted());
            twin.setShowMaskGraphic(mask.showMaskGraphic());
            return to.add(twin);
        }
        if (component instanceof Shadow shadow) {
            Vector2f by = shadow.effectDistance(new Vector2f());
            int color = shadow.effectColor();
            return to.add(shadow instanceof Outline ? new Outline(color, by.x, by.y) : new Shadow(color, by.x, by.y));
        }
        if (component instanceof Gradient gradient) {
            int[] colors = gradient.colors();
            return to.add(
                    colors.length == 2
                            ? Gradient.linear(gradient.angle(), colors[0], colors[1])
                            : Gradient.corners(colors[0], colors[1], colors[2], colors[3]));
        }
        if (component instanceof Modifiers.Squeeze squeeze) {
            return to.add(new Modifiers.Squeeze(squeeze.shift));
        }
        return to.add(new Modifiers.Blend(((Modifiers.Blend) component).mode));
    }

    private static Graphic copyShape(Graphic graphic) {
        if (graphic instanceof Image image) {
            Image twin = new Image(image.sprite(), image.type());
            twin.setFillCenter(image.fillCenter());
            twin.setPreserveAspect(image.preserveAspect());
            twin.setOverrideSprite(image.overrideSprite());
            twin.setFillMethod(image.fillMethod());
            twin.setFillOrigin(image.fillOrigin());
            twin.setFillClockwise(image.fillClockwise());
            twin.setFillAmount(image.fillAmount());
            twin.setPixelsPerUnitMultiplier(image.pixelsPerUnitMultiplier());
            return twin;
        }
        if (graphic instanceof RawImage raw) {
            RawImage twin = new RawImage(raw.texture());
            twin.setUvRect(raw.uvRect());
            return twin;
        }
        if (graphic instanceof Box box) {
            Box twin = new Box(box.style());
            twin.setTexture(box.texture());
            return twin;
        }
        if (graphic instanceof Text text) {
            Text twin = new Text(text.text(), text.format());
            twin.setEffects(text.effects());
            return twin;
        }
        return ((Doodle) graphic).copy();
    }
}
