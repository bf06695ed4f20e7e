package dev.gesso.benchmark;

import static dev.gesso.benchmark.Workload.images;
import static dev.gesso.benchmark.Workload.labels;
import static dev.gesso.benchmark.Workload.rebuild;
import static dev.gesso.benchmark.Workload.retype;
import static java.util.stream.Collectors.joining;

import dev.gesso.benchmark.gesso.CellField;
import dev.gesso.benchmark.gesso.ChatLog;
import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.gesso.GraphicField;
import dev.gesso.benchmark.gesso.InventoryGrid;
import dev.gesso.benchmark.gesso.LabelField;
import dev.gesso.benchmark.gesso.OptionsPanel;
import dev.gesso.benchmark.gesso.PanelField;
import dev.gesso.benchmark.gesso.RowList;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;
import dev.gesso.benchmark.scene2d.CellActors;
import dev.gesso.benchmark.scene2d.ChatActors;
import dev.gesso.benchmark.scene2d.ImageActors;
import dev.gesso.benchmark.scene2d.InventoryActors;
import dev.gesso.benchmark.scene2d.LabelActors;
import dev.gesso.benchmark.scene2d.OptionsTable;
import dev.gesso.benchmark.scene2d.PanelActors;
import dev.gesso.benchmark.scene2d.RowActors;
import dev.gesso.benchmark.scene2d.StageScene;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What happens in each frame, and its code in both libraries. A target says how many times faster than scene2d Gesso aims to be.
 *
 * <p>To add a scenario, add a constant without a target: the benchmark, its report and its tests take it from here.
 */
@SuppressWarnings("ImmutableEnumChecker") // A workload's functions have no state.
public enum Scenario {
    /** Nothing changes. */
    IDLE(200, images(ImageKind.SIMPLE, GraphicField::idle, ImageActors::idle)),
    /** A different 1% get a new size and colour. */
    SPARSE(30, images(ImageKind.SIMPLE, GraphicField::sparse, ImageActors::sparse)),
    /** All get a new size and colour. */
    REBUILD(2, rebuild(ImageKind.SIMPLE)),
    /** The same, with a user's own graphic. */
    REBUILD_CUSTOM(2, rebuild(ImageKind.CUSTOM)),
    /** The same, with nine-slice images. */
    REBUILD_SLICED(2.5, rebuild(ImageKind.SLICED)),
    /** The same, with an outline on each image. */
    REBUILD_OUTLINE(2, rebuild(ImageKind.OUTLINED)),
    /** All get a new position. */
    MOVE(2.5, images(ImageKind.SIMPLE, GraphicField::move, ImageActors::move)),
    /** All get a new alpha. */
    FADE(4, images(ImageKind.SIMPLE, GraphicField::fade, ImageActors::fade)),
    /** Their common parent moves and fades. */
    GROUP(100, images(ImageKind.SIMPLE, GraphicField::moveParent, ImageActors::moveParent)),
    /** 1% are destroyed and 1% created. */
    CHURN(5, images(ImageKind.SIMPLE, GraphicField::churn, ImageActors::churn)),
    /** Labels, a fifth as many as there would be images, all get a string that has never been seen. */
    TEXT(3.5, retype(Labels.WORDS)),
    /** One cell in nested groups prefers a new width, which shifts the rest of its row. */
    LAYOUT(10, new Workload(CellField::new, CellActors::new)),
    /** A list of real rows scrolls a little. */
    SCROLL(20, Workload.of(RowList::new, RowList::scrollReal, RowActors::new, RowActors::scrollReal)),
    /** The same list, with recycled rows. */
    SCROLL_VIRTUAL(2, Workload.of(RowList::new, RowList::scrollVirtual, RowActors::new, RowActors::scrollVirtual)),
    /** One hit test, and no frame. */
    HIT(100, images(ImageKind.SIMPLE, GraphicField::idle, ImageActors::idle)),
    /** All get a new position; then one hit test. */
    HIT_MOVING(2, images(ImageKind.SIMPLE, GraphicField::move, ImageActors::move)),
    /** A tenth of what is in clipped panels moves, fades, or gets a new size or text; then one hit test. */
    MIXED(5, new Workload(PanelField::new, PanelActors::new)),
    /** Labels all get a new string such as {@code HP 412/1730}. */
    TEXT_HUD(2.5, retype(Labels.HUD)),
    /** Wrapped labels, a hundredth as many as there would be images, all get a new paragraph. */
    TEXT_PROSE(2.5, retype(Labels.PROSE)),
    /** The labels of {@code text-hud} keep their strings and get a new colour. */
    TEXT_COLOUR(4, labels(Labels.HUD, LabelField::recolor, LabelActors::recolor)),
    /** All get a new rotation. */
    SPIN(2.5, images(ImageKind.SIMPLE, GraphicField::spin, ImageActors::spin)),
    /** All get a new position, rotation, size and colour. */
    PARTICLES(1.5, images(ImageKind.SIMPLE, GraphicField::particles, ImageActors::particles)),
    /** All are tiled, and get a new size of four tiles. */
    TILED(2.5, images(ImageKind.TILED, GraphicField::retile, ImageActors::retile)),
    /** All are filled from the left, and get a new amount. */
    BARS(2, images(ImageKind.BAR, GraphicField::fill, ImageActors::fill)),
    /** The parent of a tenth as many images is shown or hidden. */
    SHOW_HIDE(
            5,
            images(ImageKind.SIMPLE, GraphicField::blinkParent, ImageActors::blinkParent)
                    .tenth()),
    /** A panel of controls is destroyed, built and drawn. */
    OPEN_SCREEN(1, Workload.of(OptionsPanel::new, OptionsPanel::reopen, OptionsTable::new, OptionsTable::reopen)),
    /** That panel gets a new width, which its sliders take up. */
    RELAYOUT(1, Workload.of(OptionsPanel::new, OptionsPanel::resize, OptionsTable::new, OptionsTable::resize)),

    // The extra scenarios.

    /** {@code text-hud} in Russian. */
    TEXT_CYRILLIC(retype(Labels.CYRILLIC)),
    /** {@code text-hud} with accents. */
    TEXT_ACCENTED(retype(Labels.ACCENTED)),
    /** {@code text-hud} as markup with a coloured span. */
    TEXT_STYLED(retype(Labels.STYLED)),
    /** {@code text-hud} in a serif font. */
    TEXT_SERIF(retype(Labels.SERIF)),
    /** Labels all get a new line that is cut short with an ellipsis. */
    TEXT_ELLIPSIS(retype(Labels.ELLIPSIS)),
    /** Labels all get a new whole number. */
    TEXT_NUMBER(labels(Labels.HUD, LabelField::count, LabelActors::count)),
    /** Labels all get a new position. */
    TEXT_MOVE(labels(Labels.HUD, LabelField::move, LabelActors::move)),
    /** Labels all get a new alpha. */
    TEXT_FADE(labels(Labels.HUD, LabelField::fade, LabelActors::fade)),
    /** Labels all get a new scale. */
    TEXT_SCALE(labels(Labels.HUD, LabelField::scale, LabelActors::scale)),
    /** Outlined numbers all move and fade, and each gets a new string twice a second. */
    DAMAGE_NUMBERS(labels(Labels.DAMAGE, LabelField::popUp, LabelActors::popUp)),
    /** {@code text-prose} in Russian. */
    PROSE_CYRILLIC(retype(Labels.CYRILLIC_PROSE)),
    /** Paragraphs keep their words and get a new width. */
    PROSE_REWRAP(labels(Labels.PROSE, LabelField::rewrap, LabelActors::rewrap)),
    /** Paragraphs each show one more character. */
    TYPEWRITER(labels(Labels.PROSE, LabelField::reveal, LabelActors::reveal)),
    /** All get a new scale. */
    SCALE(images(ImageKind.SIMPLE, GraphicField::scale, ImageActors::scale)),
    /** All get the next sprite. */
    FLIP_BOOK(images(ImageKind.SIMPLE, GraphicField::swapSprites, ImageActors::swapSprites)),
    /** All are filled round their centre, and get a new amount. */
    RADIAL(images(ImageKind.RADIAL, GraphicField::fill, ImageActors::fill)),
    /** {@code rebuild} with images that keep their sprite's shape. */
    REBUILD_ASPECT(rebuild(ImageKind.FITTED)),
    /** {@code rebuild} with a shadow on each image. */
    REBUILD_SHADOW(rebuild(ImageKind.SHADOWED)),
    /** {@code rebuild} with rounded boxes. */
    REBUILD_BOX(rebuild(ImageKind.BOX)),
    /** {@code rebuild} with a gradient on each image. */
    REBUILD_GRADIENT(rebuild(ImageKind.GRADIENT)),
    /** {@code rebuild} with a glow round each image. */
    REBUILD_GLOW(rebuild(ImageKind.GLOWING)),
    /** A different 1% get a new place among their siblings. */
    REORDER(images(ImageKind.SIMPLE, GraphicField::reorder, ImageActors::reorder)),
    /** All move back and forth by tweens. */
    TWEENS(images(ImageKind.SIMPLE, GraphicField::tween, ImageActors::tween)),
    /** Every slider in the panel of {@code open-screen} gets a new value. */
    SLIDERS(Workload.of(OptionsPanel::new, OptionsPanel::slide, OptionsTable::new, OptionsTable::slide)),
    /** A grid loses an item, closes the gap, and gains one at its end. */
    INVENTORY(new Workload(InventoryGrid::new, InventoryActors::new)),
    /** A log that shows its end loses its oldest message and gains a new one. */
    CHAT(new Workload(ChatLog::new, ChatActors::new));

    /** The scene size that the targets are set for. */
    public static final int TARGET_SIZE = 10_000;

    private static final double EXTRA_TARGET = 2;

    private final double target;
    private final boolean extra;
    private final Workload workload;

    Scenario(double target, Workload workload) {
        this(target, false, workload);
    }

    Scenario(Workload workload) {
        this(EXTRA_TARGET, true, workload);
    }

    Scenario(double target, boolean extra, Workload workload) {
        this.target = target;
        this.extra = extra;
        this.workload = workload;
    }

    /** Returns those that run by default. */
    public static List<Scenario> standard() {
        return Stream.of(values()).filter(scenario -> !scenario.extra).toList();
    }

    /** Returns those that run only when they are asked for. */
    public static List<Scenario> extras() {
        return Stream.of(values()).filter(scenario -> scenario.extra).toList();
    }

    /** Returns the scenario whose {@link #toString()} is this name. */
    public static Scenario named(String name) {
        return named(name, List.of(values()));
    }

    /** Returns the one of some scenarios that has this name. */
    public static Scenario named(String name, List<Scenario> choices) {
        for (Scenario scenario : choices) {
            if (scenario.toString().equals(name)) {
                return scenario;
            }
        }
        String names = choices.stream().map(Scenario::toString).collect(joining(", "));
        throw new IllegalArgumentException("there is no scenario '" + name + "'; choose from " + names);
    }

    /** Returns the least that scene2d's frame time divided by Gesso's should be. */
    public double target() {
        return target;
    }

    /** Returns whether an operation has a frame. */
    public boolean draws() {
        return this != HIT;
    }

    /** Returns whether an operation ends with a hit test. */
    public boolean hitTests() {
        return this == HIT || this == HIT_MOVING || this == MIXED;
    }

    public GessoScene inGesso(Inputs inputs) {
        return new GessoScene(screen -> workload.gesso().apply(screen, inputs));
    }

    public StageScene inScene2d(Inputs inputs) {
        return new StageScene(screen -> workload.scene2d().apply(screen, inputs));
    }

    /** Returns the name on the command line, such as {@code rebuild-sliced}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
