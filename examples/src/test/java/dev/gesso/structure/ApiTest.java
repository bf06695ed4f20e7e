package dev.gesso.structure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.check.internal.LwjglVersions;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The API is what is public or protected outside the {@code internal} packages. It shows nothing else, and is all that is exported. */
class ApiTest {
    private static final Pattern CLASS_NAME = Pattern.compile("dev\\.gesso(\\.[a-z]+)*\\.[A-Z][\\w$]*");
    private static final Pattern EXPORT = Pattern.compile("exports\\s+([\\w.]+)(?:\\s+to\\s+([^;]+))?;");

    @ParameterizedTest
    @EnumSource
    void theApiShowsOnlyTypesOfTheApi(LibraryJar jar) {
        List<Class<?>> api = jar.classes.keySet().stream()
                .<Class<?>>map(ApiTest::load)
                .filter(ApiTest::isApi)
                .toList();

        assertThat(api).hasSizeGreaterThan(4);
        assertThat(api.stream().flatMap(type -> leaksOf(type).stream())).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void programsGetExactlyThePackagesThatAreNotInternal(LibraryJar jar) throws IOException {
        List<String> toAll = new ArrayList<>();
        String descriptor = Files.readString(jar.sources("main").resolve("module-info.java"));
        EXPORT.matcher(descriptor).results().forEach(export -> {
            if (export.group(2) == null) {
                toAll.add(export.group(1));
            } else {
                assertThat(export.group(2)).isEqualTo("dev.gesso.vulkan");
            }
        });

        assertThat(toAll)
                .containsExactlyInAnyOrderElementsOf(jar.packages().stream()
                        .filter(name -> !LibraryJar.isInternal(name))
                        .toList());
        assertThat(descriptor).doesNotContainPattern("\\bopens? ");
    }

    @Test
    void eachKindOfLeakIsFound() {
        assertThat(leaksOf(Leaky.class))
                .hasSize(5)
                .anyMatch(leak -> leak.contains("Leaky.field"))
                .anyMatch(leak -> leak.contains("Leaky.method"))
                .anyMatch(leak -> leak.contains("Leaky("))
                .anyMatch(leak -> leak.contains("Supplier<"))
                .anyMatch(leak -> leak.contains("Base.inherited"));
    }

    abstract static class Base {
        public void inherited() {}
    }

    @SuppressWarnings({"EffectivelyPrivate", "ProtectedMembersInFinalClass"})
    public abstract static class Leaky extends Base implements Supplier<LwjglVersions> {
        public Base[] field;

        protected Leaky(LwjglVersions versions) {}

        protected abstract List<? extends LwjglVersions> method();

        abstract LwjglVersions notApi();
    }

    private static List<String> leaksOf(Class<?> type) {
        List<String> shown = new ArrayList<>();
        openMembersOf(type).map(ApiTest::signatureOf).forEach(shown::add);
        Stream.of(type.getTypeParameters())
                .flatMap(parameter -> Stream.of(parameter.getBounds()))
                .forEach(bound -> shown.add(type.getSimpleName() + "<" + bound.getTypeName() + ">"));
        List<String> leaks = new ArrayList<>();
        addSupertypes(type, shown, leaks);
        shown.stream().filter(ApiTest::namesHiddenType).forEach(leaks::add);
        return leaks;
    }

    /** Javadoc leaves out a package-private superclass. That hides it, unless it has members for its subclass to show. */
    private static void addSupertypes(Class<?> type, List<String> shown, List<String> leaks) {
        for (Type implemented : type.getGenericInterfaces()) {
            shown.add(type.getSimpleName() + " implements " + implemented.getTypeName());
        }
        Class<?> parent = type.getSuperclass();
        if (parent != null && !isOpen(parent.getModifiers())) {
            openMembersOf(parent)
                    .forEach(member -> leaks.add(type.getSimpleName() + " inherits " + signatureOf(member)));
            addSupertypes(parent, shown, leaks);
        } else if (parent != null) {
            shown.add(type.getSimpleName() + " extends "
                    + type.getGenericSuperclass().getTypeName());
        }
    }

    private static Stream<Member> openMembersOf(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> isOpen(member.getModifiers()) && !member.isSynthetic());
    }

    /** Leaves the package out of the name of the member's own class, so that only the types in its signature have one. */
    private static String signatureOf(Member member) {
        String signature =
                member instanceof Field field ? field.toGenericString() : ((Executable) member).toGenericString();
        Class<?> owner = member.getDeclaringClass();
        return signature.replaceAll(Pattern.quote(owner.getName()) + "(?=[.(])", owner.getSimpleName());
    }

    private static boolean namesHiddenType(String signature) {
        return CLASS_NAME.matcher(signature).results().anyMatch(name -> !isApi(load(name.group())));
    }

    private static boolean isApi(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return isOpen(type.getModifiers())
                && (outer == null ? !LibraryJar.isInternal(type.getPackageName()) : isApi(outer));
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, ApiTest.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
