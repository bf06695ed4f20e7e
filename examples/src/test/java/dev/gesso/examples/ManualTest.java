package dev.gesso.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the manual to the code: its Java compiles, and its links lead somewhere. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
    private static final Pattern CODE = Pattern.compile("```.*?```|`[^`\n]*`", Pattern.DOTALL);
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)#]*)(?:#([^)]*))?\\)");
    private static final Pattern HEADING = Pattern.compile("^#+ (.*)$", Pattern.MULTILINE);

    /** These quote the examples, which {@link DocsTest} checks. */
    private static final Set<String> QUOTING_PAGES =
            Set.of("README.md", "custom-graphics.md", "embedding.md", "materials.md");

    @Test
    void everyJavaBlockCompiles(@TempDir Path classes) throws IOException {
        String imports = imports();
        List<Snippet> snippets = new ArrayList<>();
        for (Path page : pages()) {
            String name = page.getFileName().toString();
            if (!QUOTING_PAGES.contains(name)) {
                String text = Files.readString(page);
                JAVA_BLOCK
                        .matcher(text)
                        .results()
                        .forEach(block -> snippets.add(new Snippet(name, source(imports, name, text, block))));
            }
        }
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        List<String> options =
                List.of("-proc:none", "-d", classes.toString(), "-cp", System.getProperty("java.class.path"));
        ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, errors, options, null, snippets)
                .call();

        assertThat(snippets).isNotEmpty();
        assertThat(errors.getDiagnostics()).isEmpty();
    }

    @Test
    void everyRelativeLinkLeadsToAFileAndItsHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            String prose = CODE.matcher(Files.readString(page)).replaceAll("");
            for (MatchResult link : RELATIVE_LINK.matcher(prose).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                String anchor = link.group(2);
                if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
                    broken.add(page + ": " + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), files)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    /** Returns the anchors that GitHub gives a page's headings. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(Files.readString(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    /** Returns imports of all of Gesso's API, and of what a game would use with it. */
    private static String imports() throws IOException {
        StringBuilder imports = new StringBuilder(SnippetContext.IMPORTS);
        for (String module : List.of("engine", "vulkan")) {
            Path sources = ROOT.resolve(module).resolve("src/main/java");
            try (Stream<Path> files = Files.walk(sources)) {
                imports.append(files.filter(file -> file.endsWith("package-info.java"))
                        .map(file -> sources.relativize(file.resolveSibling("")).toString())
                        .filter(folder -> !folder.contains("internal"))
                        .map(folder -> "import " + folder.replaceAll("[/\\\\]", ".") + ".*;")
                        .collect(joining()));
            }
        }
        return imports.toString();
    }

    /** Makes a block the body of a method, on the lines that it has in its page, so that errors name those. */
    private static String source(String imports, String page, String text, MatchResult block) {
        String head = "%s class %s%d { %s void run() throws Exception {"
                .formatted(imports, page.replaceAll("\\W", "_"), block.start(), SnippetContext.fieldsOf(page));
        String linesAbove = text.substring(0, block.start(1)).replaceAll("[^\n]", "");
        return head.replace('\n', ' ') + linesAbove + block.group(1) + "}}";
    }

    private static final class Snippet extends SimpleJavaFileObject {
        private final String source;

        Snippet(String page, String source) {
            super(URI.create("manual:/docs/" + page), Kind.SOURCE);
            this.source = source;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source;
        }
    }
}
