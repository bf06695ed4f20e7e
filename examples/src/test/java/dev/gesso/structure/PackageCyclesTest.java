package dev.gesso.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class PackageCyclesTest {
    @Test
    void packagesHaveNoCycles() {
        Map<String, Map<String, String>> uses = LibraryJar.packageUses();
        assertThat(uses.get("dev.gesso.control")).containsKey("dev.gesso.scene");
        assertThat(uses.get("dev.gesso.vulkan")).containsKeys("dev.gesso.frame", "dev.gesso.shaders");

        assertThat(findCycle(uses)).as("the uses that make a cycle of packages").isEmpty();
    }

    @Test
    void aCycleIsNamedWithoutWhatOnlyLeadsToIt() {
        Map<String, Map<String, String>> uses = new TreeMap<>(Map.of(
                "a", Map.of("b", "A uses B"),
                "b", Map.of("c", "B uses C", "e", "B uses E"),
                "c", Map.of("d", "C uses D"),
                "d", Map.of("b", "D uses B"),
                "e", Map.of()));

        assertThat(findCycle(uses)).containsExactly("B uses C", "C uses D", "D uses B");
    }

    /** Returns one use for each step of a cycle, or nothing if there is no cycle. */
    private static List<String> findCycle(Map<String, Map<String, String>> uses) {
        List<String> path = new ArrayList<>();
        Set<String> visited = new HashSet<>();
        List<String> steps = new ArrayList<>();
        if (uses.keySet().stream().anyMatch(start -> leadsToCycle(start, uses, path, visited))) {
            for (int at = path.indexOf(path.get(path.size() - 1)); at < path.size() - 1; at++) {
                steps.add(uses.get(path.get(at)).get(path.get(at + 1)));
            }
        }
        return steps;
    }

    /** Searches depth first. If it finds a cycle, the path ends with the package that it met for the second time. */
    private static boolean leadsToCycle(
            String name, Map<String, Map<String, String>> uses, List<String> path, Set<String> visited) {
        boolean repeated = path.contains(name);
        path.add(name);
        if (repeated
                || (visited.add(name)
                        && uses.get(name).keySet().stream()
                                .anyMatch(used -> leadsToCycle(used, uses, path, visited)))) {
            return true;
        }
        path.remove(path.size() - 1);
        return false;
    }
}
