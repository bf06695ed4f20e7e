package dev.gesso.rehearsal.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Problem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RehearsalTest {
    /** A game never hears of a failure, which would only bring its hitches back. */
    @ParameterizedTest
    @EnumSource
    void eachPartRunsToItsEnd(Rehearsal part) {
        List<Problem> problems = new ArrayList<>();

        part.run(problems::add);

        assertThat(problems).filteredOn(problem -> problem.cause() != null).isEmpty();
    }
}
