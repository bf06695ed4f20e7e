package dev.gesso.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gesso.asset.Asset;
import dev.gesso.color.Colors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;

/** A conformance case, or any value inside one. */
record Case(JsonNode json) {
    /** Reads a file of cases from the folder that {@code conformance.dir} names, or else from the test resources. */
    static List<Named<Case>> readAll(String fileName) throws IOException {
        String folder = System.getProperty("conformance.dir", "");
        Asset file = folder.isEmpty()
                ? Asset.resource(Case.class, "/conformance/" + fileName)
                : Asset.file(Path.of(System.getProperty("conformance.base", ""))
                        .resolve(folder)
                        .resolve(fileName));
        List<JsonNode> lines = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(new String(file.read(), UTF_8))
                .readAll();
        assertThat(lines).as("the cases in %s", file).isNotEmpty();
        return lines.stream()
                .map(line -> Named.of(line.required("id").asText(), new Case(line)))
                .toList();
    }

    Case get(String field) {
        return new Case(json.required(field));
    }

    /** Passes on a field's value, unless the case leaves it to its default. */
    void ifGiven(String field, Consumer<Case> setter) {
        if (json.hasNonNull(field)) {
            setter.accept(get(field));
        }
    }

    /** Returns the elements of an array field, or none if it is left out. */
    List<Case> list(String field) {
        List<Case> elements = new ArrayList<>();
        json.path(field).forEach(element -> elements.add(new Case(element)));
        return elements;
    }

    float at(int index) {
        return json.required(index).floatValue();
    }

    double[] numbers() {
        return IntStream.range(0, json.size())
                .mapToDouble(i -> json.get(i).doubleValue())
                .toArray();
    }

    float number() {
        return json.floatValue();
    }

    float number(String field, float ifLeftOut) {
        return json.hasNonNull(field) ? get(field).number() : ifLeftOut;
    }

    boolean flag(String field) {
        return json.path(field).asBoolean();
    }

    boolean flag() {
        return json.booleanValue();
    }

    String text() {
        return json.textValue();
    }

    int color() {
        return Colors.rgba(at(0), at(1), at(2), at(3));
    }

    <E extends Enum<E>> E constant(String field, E ifLeftOut) {
        return json.hasNonNull(field) ? get(field).constant(ifLeftOut.getDeclaringClass()) : ifLeftOut;
    }

    <E extends Enum<E>> E constant(Class<E> type) {
        return Enum.valueOf(type, text());
    }
}
