package dev.gesso.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocsTest {
    private static final Pattern SNIPPET = Pattern.compile("```(?:java|glsl)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern CLASS_NAME = Pattern.compile("`([A-Z][a-z]\\w*)[`.]");

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/materials.md", "docs/custom-graphics.md", "docs/embedding.md"})
    void everySnippetIsCodeFromTheExamples(String page) throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|glsl)"))
                    .toList()) {
                sources.append(withoutSpace(Files.readString(file)));
            }
        }
        assertThat(SNIPPET.matcher(Files.readString(Path.of("..", page)))
                        .results()
                        .map(found -> found.group(1)))
                .isNotEmpty()
                .allMatch(snippet -> sources.indexOf(withoutSpace(snippet)) >= 0);
    }

    @Test
    void theArchitecturePageNamesOnlyClassesThatExist() throws IOException {
        Set<String> classes;
        try (Stream<Path> files = Files.walk(Path.of(".."))) {
            classes = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".java"))
                    .collect(Collectors.toSet());
        }
        Set<String> otherNames = Set.of("OutOfMemoryError", "Themed");
        assertThat(CLASS_NAME
                        .matcher(Files.readString(Path.of("../docs/architecture.md")))
                        .results()
                        .map(found -> found.group(1)))
                .isNotEmpty()
                .allMatch(name -> classes.contains(name + ".java") || otherNames.contains(name));
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s", "");
    }
}
