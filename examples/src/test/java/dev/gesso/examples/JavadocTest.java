package dev.gesso.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/**
 * The API is what is public or protected outside the {@code internal} packages. All of it has Javadoc, but for overrides, and
 * for the constants of an enum that describes none of them. A getter says what it returns, and does not just point to its setter.
 * The sources are only parsed.
 */
class JavadocTest {
    private final List<String> undocumented = new ArrayList<>();
    private final List<String> pointers = new ArrayList<>();
    private DocTrees trees;
    private int documented;

    @Test
    void theApiHasJavadoc() throws IOException {
        List<TreePath> types = parseTypes();
        // A class that is not public still passes its public members on to its subclasses.
        Set<String> extended = types.stream()
                .map(type -> (ClassTree) type.getLeaf())
                .filter(type -> isOpen(type.getModifiers()) && type.getExtendsClause() != null)
                .map(type -> type.getExtendsClause().toString().replaceAll("<.*", ""))
                .collect(Collectors.toSet());
        for (TreePath path : types) {
            ClassTree type = (ClassTree) path.getLeaf();
            if (isOpen(type.getModifiers())
                    || extended.contains(type.getSimpleName().toString())) {
                checkType(path);
            }
        }

        assertThat(undocumented).as("API that has no Javadoc, or is @hidden").isEmpty();
        assertThat(pointers)
                .as("Getters whose Javadoc starts with \"See setX\"")
                .isEmpty();
        assertThat(documented).isGreaterThan(1000);
    }

    private List<TreePath> parseTypes() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("engine", "shaders", "vulkan")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                files.filter(file -> file.toString().endsWith(".java")
                                && !file.toString().contains("internal"))
                        .forEach(sources::add);
            }
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<TreePath> types = new ArrayList<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
            trees = DocTrees.instance(task);
            for (CompilationUnitTree unit : task.parse()) {
                unit.getTypeDecls().forEach(type -> types.add(TreePath.getPath(unit, type)));
            }
        }
        return types;
    }

    private void checkType(TreePath path) {
        ClassTree type = (ClassTree) path.getLeaf();
        check(path, type.getSimpleName());
        boolean describesConstants = type.getMembers().stream()
                .anyMatch(member -> isConstantOf(type, member) && hasJavadoc(new TreePath(path, member)));
        for (Tree member : type.getMembers()) {
            TreePath memberPath = new TreePath(path, member);
            if (member instanceof ClassTree nested && isApiOf(type, nested.getModifiers())) {
                checkType(memberPath);
            } else if (member instanceof MethodTree method && isApiOf(type, method.getModifiers())) {
                check(memberPath, method.getName() + "(" + method.getParameters() + ")");
            } else if (member instanceof VariableTree field
                    && isApiOf(type, field.getModifiers())
                    && (describesConstants || !isConstantOf(type, field))) {
                check(memberPath, field.getName());
            }
        }
    }

    private void check(TreePath path, CharSequence name) {
        String place =
                Path.of(path.getCompilationUnit().getSourceFile().toUri()).getFileName() + ": " + name;
        if (!hasJavadoc(path)) {
            undocumented.add(place);
        } else if (!name.toString().startsWith("set")
                && trees.getDocComment(path).matches("(?s)\\s*See \\S*\\s?\\S*set[A-Z].*")) {
            pointers.add(place);
        } else {
            documented++;
        }
    }

    private boolean hasJavadoc(TreePath path) {
        String comment = trees.getDocComment(path);
        return comment != null && !comment.isBlank() && !comment.contains("@hidden");
    }

    private static boolean isApiOf(ClassTree owner, ModifiersTree modifiers) {
        boolean implied =
                owner.getKind() == Tree.Kind.INTERFACE && !modifiers.getFlags().contains(Modifier.PRIVATE);
        return (implied || isOpen(modifiers))
                && !modifiers.getAnnotations().toString().contains("@Override");
    }

    private static boolean isOpen(ModifiersTree modifiers) {
        return modifiers.getFlags().contains(Modifier.PUBLIC)
                || modifiers.getFlags().contains(Modifier.PROTECTED);
    }

    /** Only an enum's constants can be made by its constructor. */
    private static boolean isConstantOf(ClassTree type, Tree member) {
        return type.getKind() == Tree.Kind.ENUM
                && member instanceof VariableTree field
                && field.getInitializer() instanceof NewClassTree made
                && type.getSimpleName().contentEquals(made.getIdentifier().toString());
    }
}
