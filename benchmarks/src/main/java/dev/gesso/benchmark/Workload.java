package dev.gesso.benchmark;

import com.badlogic.gdx.scenes.scene2d.Group;
import dev.gesso.benchmark.gesso.GraphicField;
import dev.gesso.benchmark.gesso.LabelField;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;
import dev.gesso.benchmark.scene2d.ImageActors;
import dev.gesso.benchmark.scene2d.LabelActors;
import dev.gesso.scene.Node;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** A scenario's code in each library. Each fills a screen, and returns what changes it for a frame's number. */
record Workload(BiFunction<Node, Inputs, IntConsumer> gesso, BiFunction<Group, Inputs, IntConsumer> scene2d) {
    /** Returns a change to a scene that has a class in each library. */
    static <G, S> Workload of(
            BiFunction<Node, Inputs, G> gessoScene,
            Function<G, IntConsumer> gessoChange,
            BiFunction<Group, Inputs, S> scene2dScene,
            Function<S, IntConsumer> scene2dChange) {
        return new Workload(gessoScene.andThen(gessoChange), scene2dScene.andThen(scene2dChange));
    }

    /** Returns a change to the base scene. */
    static Workload images(
            ImageKind kind, Function<GraphicField, IntConsumer> gesso, Function<ImageActors, IntConsumer> scene2d) {
        return of(
                (screen, inputs) -> new GraphicField(screen, inputs, kind),
                gesso,
                (screen, inputs) -> new ImageActors(screen, inputs, kind),
                scene2d);
    }

    /** Returns a change to a scene of labels. */
    static Workload labels(
            Labels kind, Function<LabelField, IntConsumer> gesso, Function<LabelActors, IntConsumer> scene2d) {
        return of(
                (screen, inputs) -> new LabelField(screen, inputs, kind),
                gesso,
                (screen, inputs) -> new LabelActors(screen, inputs, kind),
                scene2d);
    }

    /** Returns the base scene, in which every image gets a new size and colour. */
    static Workload rebuild(ImageKind kind) {
        return images(kind, GraphicField::rebuild, ImageActors::rebuild);
    }

    /** Returns a scene of labels that all get a new string. */
    static Workload retype(Labels kind) {
        return labels(kind, LabelField::retype, LabelActors::retype);
    }

    /** Returns this with a scene of a tenth of the size. */
    Workload tenth() {
        return new Workload(
                (screen, inputs) -> gesso.apply(screen, inputs.tenth()),
                (screen, inputs) -> scene2d.apply(screen, inputs.tenth()));
    }
}
