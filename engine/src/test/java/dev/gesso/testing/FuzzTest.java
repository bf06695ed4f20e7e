package dev.gesso.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class FuzzTest {
    @Test
    void aSeedAlwaysGivesTheSameInput() {
        Fuzz<byte[]> fuzz = Fuzz.bytes(new byte[100]);

        assertThat(fuzz.input(7)).isEqualTo(fuzz.input(7)).isNotEqualTo(fuzz.input(8));
    }

    @Test
    void onlyTheExpectedRefusalPasses() {
        Fuzz.Tally tally =
                Fuzz.text("1234").refusal(NumberFormatException.class, "").run(200, Integer::parseInt);

        assertThat(tally.read()).isPositive();
        assertThat(tally.refused()).isPositive();
        assertThatThrownBy(() -> Fuzz.text("1234")
                        .refusal(IllegalArgumentException.class, "")
                        .run(200, Integer::parseInt))
                .hasMessageContainingAll("-Dgesso.seed=", "NumberFormatException");
    }

    @Test
    void allocationIsBounded() {
        assertThatThrownBy(() -> Fuzz.text("a")
                        .maxBytes(1000)
                        .run(1, text -> assertThat("b".repeat(2000)).isNotEmpty()))
                .hasMessageContaining("over the bound of 1000");
    }
}
