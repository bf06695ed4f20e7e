package dev.gesso.scene;

import java.util.function.Consumer;

/** Passes on the name of every callback that it gets. */
final class Listener extends UIBehaviour {
    private final Consumer<String> events;

    Listener(Consumer<String> events) {
        this.events = events;
    }

    @Override
    protected void onEnable() {
        events.accept("enable");
    }

    @Override
    protected void onDisable() {
        events.accept("disable");
    }

    @Override
    protected void onDestroy() {
        events.accept("destroy");
    }

    @Override
    protected void onRectTransformDimensionsChange() {
        events.accept("resize");
    }

    @Override
    protected void onBeforeTransformParentChanged() {
        events.accept("beforeParent");
    }

    @Override
    protected void onTransformParentChanged() {
        events.accept("parent");
    }

    @Override
    protected void onCanvasHierarchyChanged() {
        events.accept("canvas");
    }

    @Override
    protected void onDidApplyAnimationProperties() {
        events.accept("animated");
    }
}
