package dev.gesso.internal.table;

import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;
import static dev.gesso.internal.table.DirtyBitsTest.drain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.color.Colors;
import dev.gesso.internal.util.Bounds;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

/** The classes that allocate a table's records and know their fields. */
class AllocatorsTest {
    private final Elements elements = new Elements();
    private final Spaces spaces = new Spaces();
    private final Parameters parameters = new Parameters();

    @Test
    void aFreedElementComesBackUntinted() {
        int first = elements.allocate();
        assertThat(elements.allocate()).isEqualTo(first + 1);
        elements.setTint(first, 0x11223344);
        elements.free(first);
        assertThat(elements.allocate()).isEqualTo(first);
        assertThat(elements.tints.getInt(first, 0)).isEqualTo(Colors.WHITE);
    }

    @Test
    void anElementTakesABoxToItsSpace() {
        int element = elements.allocate();
        elements.bases.set(element, 0, 2, -2, 0, 1);
        elements.setIgnoresClips(element, true);
        elements.setSpace(element, 7, false);
        elements.positions.set(element, 10, 20);
        Bounds box = new Bounds(0, 0, 3, 1);
        elements.toSpace(element, box);
        assertThat(box.isSame(new Bounds(8, 20, 10, 26))).isTrue();
        assertThat(elements.space(element)).isEqualTo(7);
        assertThat(elements.ownsSpace(element)).isFalse();
        assertThat(elements.ignoresClips(element)).isTrue();

        drain(elements.positions.dirty);
        elements.positions.set(element, 10, 20);
        assertThat(drain(elements.positions.dirty)).isEmpty();
    }

    @Test
    void theQuickSettersAreCheckedToo() {
        elements.allocate();
        assertThatThrownBy(() -> elements.setTint(1, 0))
                .hasMessage("Record 1 is outside the table TINTS, whose size is 1");
        assertThatThrownBy(() -> elements.positions.move(1, 0, 0)).hasMessageContaining("the table POSITIONS");
        assertThatThrownBy(() -> elements.positions.y(-1)).hasMessageStartingWith("Record -1 is outside");
    }

    @Test
    void aRootHasNoParentEvenWithAView() {
        int root = spaces.allocate();
        int child = spaces.allocate();
        spaces.setRootTransform(root, new Matrix4x3f(), new ViewRecords(parameters).allocate());
        spaces.setTransform(child, new Matrix4x3f().translate(5, 6, 0).scale(2), root);
        assertThat(spaces.parent(root)).isEqualTo(Spaces.NONE);
        assertThat(spaces.clipParent(child)).isEqualTo(root);

        Bounds box = new Bounds(0, 0, 1, 1);
        spaces.toParent(child, box);
        assertThat(box.isSame(new Bounds(5, 6, 7, 8))).isTrue();
        spaces.fromParent(child, box);
        assertThat(box.isSame(new Bounds(0, 0, 1, 1))).isTrue();
    }

    @Test
    void aSpacesClipAndFlagsLeaveEachOtherAlone() {
        int space = spaces.allocate();
        spaces.setClip(space, 12);
        spaces.setFlags(space, true, true);
        assertThat(spaces.clip(space)).isEqualTo(12);
        spaces.setClip(space, 13);
        assertThat(spaces.clipParent(space)).isEqualTo(Spaces.NONE);
    }

    @Test
    void aFreedBlockIsReusedOnlyForItsOwnSize() {
        int three = parameters.resize(NO_PARAMETERS, 3);
        assertThat(three).isEqualTo(1);
        assertThat(parameters.resize(three, 3)).isEqualTo(three);
        assertThat(parameters.resize(three, 2)).isEqualTo(4);
        assertThat(parameters.resize(4, 0)).isEqualTo(NO_PARAMETERS);
        assertThat(parameters.resize(NO_PARAMETERS, 3)).isEqualTo(three);
        assertThat(parameters.records.size()).isEqualTo(6);
    }
}
