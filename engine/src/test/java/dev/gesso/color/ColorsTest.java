package dev.gesso.color;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ColorsTest {
    @Test
    void channelsAreRoundedClampedAndPackedRedFirst() {
        assertThat(Colors.rgba(2, 0.5f, -1, 0.2f)).isEqualTo(0xFF800033);
        assertThat(Colors.rgb(0x123456)).isEqualTo(0x123456FF);
        assertThat(Colors.withAlpha(0x123456FF, 0)).isEqualTo(0x12345600);
    }

    @Test
    void blendingReachesBothEnds() {
        assertThat(Colors.lerp(0x10203040, 0xF0E0D0C0, 0)).isEqualTo(0x10203040);
        assertThat(Colors.lerp(0x10203040, 0xF0E0D0C0, 0.5f)).isEqualTo(0x80808080);
        assertThat(Colors.lerp(0x10203040, 0xF0E0D0C0, 1)).isEqualTo(0xF0E0D0C0);
    }
}
