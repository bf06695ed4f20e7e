package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ServicesTest {
    private final Ui ui = new Ui();

    @Test
    void eachUiMakesItsOwnOnce() {
        Object first = ui.service(Object.class, owner -> new Object());

        assertThat(ui.service(Object.class, owner -> new Object())).isSameAs(first);
        assertThat(new Ui().service(Object.class, owner -> new Object())).isNotSameAs(first);
    }

    @Test
    void aServiceIsClosedOnceWithItsUi() {
        AtomicInteger closes = new AtomicInteger();
        AutoCloseable service = closes::incrementAndGet;
        assertThat(ui.service(AutoCloseable.class, owner -> service)).isSameAs(service);

        ui.close();
        ui.close();

        assertThat(closes).hasValue(1);
        assertThatIllegalStateException().isThrownBy(() -> ui.service(AutoCloseable.class, owner -> service));
    }
}
