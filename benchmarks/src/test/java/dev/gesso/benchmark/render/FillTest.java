package dev.gesso.benchmark.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.vulkan.host.BareHost;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FillTest {
    /** Four half-transparent layers of 0x4080C0 over black leave 15/16 of it; three would leave 7/8. */
    private static final int FOUR_LAYERS = 0x3C78B4FF;

    @ParameterizedTest
    @EnumSource
    void everyFillBlendsAllItsLayersOverTheWholeScreen(Fill fill) {
        List<String> messages = new ArrayList<>();
        try (BareHost host = new BareHost(64, 48, messages::add)) {
            fill.build(host).run();
            assertThat(List.of(host.pixels().color(6, 6), host.pixels().color(57, 41)))
                    .containsOnly(FOUR_LAYERS);
        }
        assertThat(messages).isEmpty();
    }
}
