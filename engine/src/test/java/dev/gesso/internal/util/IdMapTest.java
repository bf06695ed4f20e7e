package dev.gesso.internal.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import org.junit.jupiter.api.Test;

class IdMapTest {
    private final IdMap<String> map = new IdMap<>();

    @Test
    void itGrowsToAnyIdAndKeepsWhatItHad() {
        assertThat(map.get(1000)).isNull();
        map.put(0, "first");
        map.put(1000, "far");
        assertThat(map.require(0)).isEqualTo("first");
        assertThat(map.get(1000)).isEqualTo("far");
        assertThat(map.limit()).isGreaterThan(1000);

        map.put(0, null);
        assertThatNullPointerException().isThrownBy(() -> map.require(0));
    }
}
