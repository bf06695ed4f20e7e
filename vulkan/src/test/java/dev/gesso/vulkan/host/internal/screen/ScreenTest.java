package dev.gesso.vulkan.host.internal.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.host.Validation;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.device.Submission;
import dev.gesso.vulkan.internal.Cleanup;
import java.nio.ByteOrder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lwjgl.vulkan.VkCommandBuffer;

class ScreenTest {
    @RegisterExtension
    final Validation validation = new Validation();

    private final Cleanup cleanup = new Cleanup();
    private final Gpu gpu = Gpu.openOffscreen(validation, cleanup);
    private final OffscreenImage screen = new OffscreenImage(gpu, VK_FORMAT_R8G8B8A8_UNORM, cleanup);

    @AfterEach
    void close() {
        cleanup.close();
    }

    @Test
    void thePassClearsToThePremultipliedBackground() {
        screen.resize(3, 2);
        Screen.Image image = screen.acquire(0);
        Readback readback = cleanup.own(new Readback(gpu.allocator(), image, Integer.BYTES));
        Submission submission = new Submission(gpu, cleanup);

        VkCommandBuffer commands = submission.begin();
        screen.pass().begin(commands, image, 0xFF550033);
        vkCmdEndRenderPass(commands);
        readback.record(commands, screen.pass().finalLayout());
        submission.submit(screen.acquired(0), image.rendered());
        submission.await();

        int[] pixels = new int[6];
        readback.bytes().order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
        assertThat(pixels).containsOnly(0x33110033);
    }

    @Test
    void thereIsAnImageOnlyWhileBothSidesHavePixels() {
        assertThat(screen.acquire(0)).isNull();
        screen.resize(5, 4);
        assertThat(screen.acquire(1))
                .extracting(Screen.Image::width, Screen.Image::height)
                .containsExactly(5, 4);
        screen.resize(5, 0);
        assertThat(screen.acquire(0)).isNull();
    }

    @Test
    void aSizeThatIsRefusedLeavesTheImage() {
        screen.resize(5, 4);
        Screen.Image image = screen.acquire(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> screen.resize(1 << 20, 1))
                .withMessageContaining("1048576x1");
        assertThat(screen.acquire(0)).isSameAs(image);
    }
}
