package dev.gesso.examples;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.Subscription;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Holds two rules over all that is public or protected outside the {@code internal} packages: what takes a callback returns a {@link
 * Subscription}, and what has a setter has a getter. An exception is listed with its reason, and one that is not needed fails too.
 */
class ApiConventionsTest {
    /** What takes a callback that is no listener. A setter or a record's value is a property, and need not be listed. */
    private static final Map<String, String> NOT_LISTENERS = Map.ofEntries(
            entry("Carets.selection", "calls it before it returns"),
            entry("Listeners.emit", "calls it before it returns"),
            entry("Texture.generate", "calls it before it returns"),
            entry("Texture.update", "calls it before it returns"),
            entry("Timeline.runGuarded", "calls it before it returns"),
            entry("Tweens.runGuarded", "calls it before it returns"),
            entry("Ui.service", "calls it before it returns"),
            entry("WindowHost.run", "calls it only until it returns"),
            entry("Graphic.unregisterDirtyLayoutCallback", "removes it"),
            entry("Graphic.unregisterDirtyMaterialCallback", "removes it"),
            entry("Graphic.unregisterDirtyVerticesCallback", "removes it"),
            entry("Ui.removeObserver", "removes it"),
            entry("Timeline.between", "wraps it in another"),
            entry("Timeline.start", "it is what the tween animates, and the tween can be cancelled"),
            entry("Timeline.value", "it is what the tween animates, and the tween can be cancelled"),
            entry("Tweens.value", "it is what the tween animates, and the tween can be cancelled"),
            entry("Asset.in", "it is where the bytes come from"),
            entry("VirtualGrid.create", "it makes the cells"),
            entry("VirtualGrid.new", "it makes the cells"),
            entry("VirtualList.create", "it makes the rows"),
            entry("VirtualList.new", "it makes the rows"),
            entry("Ui.post", "any thread may post, as to an Executor; Ui.runLater can be cancelled"),
            entry("UiRenderer.bind", "it frees the image, so it must run; unbind ends the binding"));

    /** Setters whose values are read by getters of other names. */
    private static final Map<String, List<String>> READ_BY = Map.ofEntries(
            entry("AnchoredRect.setAnchors", List.of("anchorMin", "anchorMax")),
            entry("AnchoredRect.setAnchorsKeepingRect", List.of("anchorMin", "anchorMax")),
            entry("AnchoredRect.setOffsets", List.of("offsetMin", "offsetMax")),
            entry("AnchoredRect.setSize", List.of("width", "height")),
            entry("Axis.setSize", List.of("sizeOf")),
            entry("CanvasRenderer.setFloat", List.of("parameter")),
            entry("CanvasRenderer.setVec2", List.of("parameter")),
            entry("CanvasRenderer.setVec4", List.of("parameter")),
            entry("Gradient.setCorners", List.of("colors")),
            entry("Gradient.setLinear", List.of("angle", "colors")),
            entry("InputField.setSelection", List.of("anchorPosition", "caretPosition")),
            entry("Node.setActive", List.of("isActiveSelf")),
            entry("Node.setVisible", List.of("isVisibleSelf")),
            entry("RectMask2D.setPadding", List.of("paddingLeft", "paddingBottom", "paddingRight", "paddingTop")),
            entry("RectMask2D.setSoftness", List.of("softnessX", "softnessY")),
            entry("RectTransform.setPivotKeepingRect", List.of("pivot")),
            entry("RectTransform.setScreenPosition", List.of("localToScreen")),
            entry("ScrollRect.setAxes", List.of("scrolls")),
            entry("Slider.setRange", List.of("minValue", "maxValue")),
            entry("Text.setBestFit", List.of("bestFitMinSize", "bestFitMaxSize")),
            entry("ShapedText.setMarkup", List.of("toStyledText")),
            entry("ShapedText.setNumber", List.of("toString")),
            entry("Text.setMarkup", List.of("text")),
            entry("Text.setNumber", List.of("text")),
            entry("Tween.setRepeat", List.of("repeatCount", "isBackAndForth")),
            entry("Ui.setScreenSize", List.of("screenWidth", "screenHeight")),
            entry("VertexHelper.setChannel", List.of("populateUIVertex")),
            entry("VertexHelper.setPosition", List.of("x", "y")),
            entry("VertexHelper.setUIVertex", List.of("populateUIVertex")),
            entry("VertexHelper.setUv", List.of("u", "v")),
            entry("VirtualGrid.setCellSize", List.of("cellWidth", "cellHeight")));

    /** What is named like a setter, but sets no property. One with no parameter, such as {@code setDirty()}, need not be listed. */
    private static final Map<String, String> NOT_PROPERTIES = Map.of(
            "CanvasRenderer.setBox", "a step in building a mesh, which is kept only in the GPU's format",
            "Graphic.setSpriteDirty", "asks for a rebuild");

    private static final List<Class<?>> api = new ArrayList<>();

    @BeforeAll
    static void findTheApi() throws IOException, ClassNotFoundException {
        for (String module : List.of("engine", "shaders", "vulkan")) {
            Path root = Path.of("..", module, "src/main/java");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.map(root::relativize).toList()) {
                    String name = file.toString().replaceAll("[/\\\\]", ".");
                    if (name.endsWith(".java") && !name.contains(".internal.") && !name.endsWith("-info.java")) {
                        addType(Class.forName(
                                name.replaceAll("\\.java$", ""), false, ApiConventionsTest.class.getClassLoader()));
                    }
                }
            }
        }
        assertThat(api).hasSizeGreaterThan(150);
    }

    @Test
    void whatTakesACallbackReturnsASubscription() {
        Set<String> others = new TreeSet<>();
        for (Class<?> type : api) {
            Stream.concat(methodsOf(type), Arrays.stream(type.getDeclaredConstructors()))
                    .filter(member -> isOpen(member.getModifiers()) && !isProperty(member))
                    .filter(member ->
                            Arrays.stream(member.getParameterTypes()).anyMatch(ApiConventionsTest::isCallback))
                    .filter(member -> !Subscription.class.isAssignableFrom(resultOf(member)))
                    .forEach(member -> others.add(nameOf(member)));
        }

        assertThat(others).containsExactlyInAnyOrderElementsOf(NOT_LISTENERS.keySet());
    }

    @Test
    void whatHasASetterHasAGetter() {
        Set<String> unmatched = new TreeSet<>();
        for (Class<?> type : api) {
            List<String> getters = methodsOf(type)
                    .filter(method -> method.getReturnType() != void.class && !Modifier.isStatic(method.getModifiers()))
                    .map(Method::getName)
                    .toList();
            for (Method setter :
                    methodsOf(type).filter(ApiConventionsTest::isSetter).toList()) {
                if (getters.stream().noneMatch(getter -> getter.matches(getterPattern(setter)))) {
                    unmatched.add(nameOf(setter));
                    assertThat(READ_BY.getOrDefault(nameOf(setter), List.of()))
                            .as("The getters of " + nameOf(setter))
                            .allMatch(getters::contains);
                }
            }
        }

        assertThat(unmatched)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(READ_BY.keySet().stream(), NOT_PROPERTIES.keySet().stream())
                                .toList());
    }

    private static void addType(Class<?> type) {
        if (isOpen(type.getModifiers())) {
            api.add(type);
            Arrays.stream(type.getDeclaredClasses()).forEach(ApiConventionsTest::addType);
        }
    }

    /** Includes what a type inherits from the library's other classes, public or not. */
    private static Stream<Method> methodsOf(Class<?> type) {
        return Stream.<Class<?>>iterate(
                        type, at -> at != null && at.getName().startsWith("dev.gesso."), Class::getSuperclass)
                .flatMap(at -> Arrays.stream(at.getDeclaredMethods()))
                .filter(method -> isOpen(method.getModifiers()) && !method.isSynthetic());
    }

    /** Matches {@code wrap}, {@code isWrap}, {@code getWrap} and {@code wraps} for {@code setWrap}. */
    private static String getterPattern(Method setter) {
        String property = setter.getName().replaceAll("^set|WithoutNotify$", "");
        return "(?i)(is|has|get)?" + property.replaceFirst("^[A-Z][a-z]*", "$0(e?s)?");
    }

    private static boolean isSetter(Executable member) {
        return member.getName().matches("set[A-Z].*") && member.getParameterCount() > 0;
    }

    /** A second listener must not replace the first, so one cannot be set. */
    private static boolean isProperty(Executable member) {
        boolean ofRecord = member.getDeclaringClass().isRecord()
                && (member instanceof Constructor || member.getName().startsWith("with"));
        return (ofRecord || isSetter(member))
                && !member.getName().matches("setOn[A-Z].*|.*(Listener|Observer|Callback)");
    }

    /** A callback is an interface that a lambda can implement, or an observer. */
    private static boolean isCallback(Class<?> type) {
        long abstractMethods = Arrays.stream(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .count();
        return type.isInterface()
                && !type.isSealed()
                && type != Iterable.class
                && (abstractMethods == 1 || type.getName().matches(".*(Listener|Observer)"));
    }

    private static Class<?> resultOf(Executable member) {
        return member instanceof Method method ? method.getReturnType() : member.getDeclaringClass();
    }

    private static String nameOf(Executable member) {
        return member.getDeclaringClass().getSimpleName() + "." + (member instanceof Method ? member.getName() : "new");
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
