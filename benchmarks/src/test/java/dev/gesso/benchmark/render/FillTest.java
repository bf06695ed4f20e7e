package dev.gesso.benchmark.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.gesso.vulkan.host.internal.device.Submission;
import dev.gesso.vulkan.host.internal.screen.Readback;
import java.nio.ByteOrder;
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
            assertThat(List.of(color(host, 6, 6), color(host, 57, 41))).containsOnly(FOUR_LAYERS);
        }
        assertThat(messages).isEmpty();
    }

    private static int color(BareHost host, int x, int y) {
        Submission copy = new Submission(host.gpu, host.cleanup);
        try (Readback readback = new Readback(host.gpu.allocator(), host.image, Integer.BYTES)) {
            readback.record(copy.begin(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
            copy.submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
            copy.await();
            return readback.bytes().order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(y * host.image.width() + x);
        }
    }
}
