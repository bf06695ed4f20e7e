package dev.gesso;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class PackageCyclesTest {
    private static final Pattern USE = Pattern.compile("(dev\\.gesso\\S*)\\s+->\\s+(dev\\.gesso\\S*)");

    @Test
    void packagesHaveNoCycles() {
        StringWriter report = new StringWriter();
        PrintWriter out = new PrintWriter(report);
        ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-verbose:package", "target/classes");
        Map<String, Set<String>> uses = new TreeMap<>();
        USE.matcher(report.toString())
                .results()
                .forEach(use -> uses.computeIfAbsent(use.group(1), name -> new HashSet<>())
                        .add(use.group(2)));
        assertThat(uses).containsKey("dev.gesso.scene");

        // Peeling off the packages that use none of the others leaves only cycles, and what depends on them.
        for (int round = uses.size(); round > 0; round--) {
            Set<String> remaining = Set.copyOf(uses.keySet());
            uses.values().removeIf(used -> Collections.disjoint(used, remaining));
        }
        assertThat(uses).isEmpty();
    }
}
