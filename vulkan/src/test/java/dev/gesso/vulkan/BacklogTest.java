package dev.gesso.vulkan;

import static dev.gesso.color.Colors.*;
import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.FramePacket;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private final Easel easel = new Easel();
    private final Backlog backlog = new Backlog();
    private final List<FramePacket> taken = new ArrayList<>();

    @Test
    void waitingPixelsAreBoundedAndTheKeyframeThatReplacesThemIsDueAtOnce() {
        Texture video = Texture.generate(2048, 2048, (x, y) -> RED);
        easel.picture(0, 0, 8, 8, video);
        easel.ui.update(0);
        for (int snapshot = 1; snapshot <= 9; snapshot++) {
            // Opposite corners make all 16 MiB stale.
            video.update(0, 0, 1, 1, (x, y) -> GREEN);
            video.update(2047, 2047, 1, 1, (x, y) -> GREEN);
            backlog.capture(easel.ui, 1, snapshot);
        }

        backlog.take(1, taken);
        assertThat(taken).singleElement().matches(FramePacket::isKeyframe);
        backlog.take(9, taken);
        assertThat(taken).hasSize(1);
    }

    @Test
    void packetsThatAStallPiledUpAreLetGo() {
        Set<FramePacket> afterStall = stall();
        for (int frame = 0; frame < 700; frame++) {
            easel.ui.capture(FramePacket.NONE, 1).close();
        }

        afterStall.retainAll(stall());

        assertThat(afterStall).hasSize(1);
    }

    private Set<FramePacket> stall() {
        for (int snapshot = 1; snapshot <= 20; snapshot++) {
            backlog.capture(easel.ui, 1, snapshot);
        }
        taken.clear();
        backlog.take(20, taken);
        taken.forEach(FramePacket::close);
        assertThat(taken).hasSize(20);
        return new HashSet<>(taken);
    }
}
