package dev.gesso.examples;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.vulkan.host.WindowHost;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HelloTest {
    @Test
    @Timeout(60)
    void drawsFramesUntilItIsStopped() throws Exception {
        assertThat(WindowHost.isDisplayAvailable())
                .as("This test needs a display. Run scripts/test, which provides one.")
                .isTrue();
        FutureTask<?> hello = new FutureTask<>(() -> Hello.main(new String[0]), null);
        Thread thread = new Thread(hello);
        thread.start();

        int timesSeenDrawing = 0;
        while (timesSeenDrawing < 20 && !hello.isDone()) {
            timesSeenDrawing += isDrawing(thread) ? 1 : 0;
            Thread.sleep(20);
        }
        thread.interrupt();
        hello.get(30, SECONDS);

        assertThat(timesSeenDrawing).isEqualTo(20);
    }

    private static boolean isDrawing(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(call -> call.getClassName().equals(WindowHost.class.getName())
                        && call.getMethodName().equals("draw"));
    }
}
