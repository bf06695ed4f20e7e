package dev.gesso.shaders;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.material.Material;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayoutTest {
    @Test
    void glslConstantsEqualTheEngines() throws IllegalAccessException {
        Map<String, Integer> java = new HashMap<>();
        for (Field constant : DrawFormat.class.getFields()) {
            java.put(constant.getName(), constant.getInt(null));
        }
        Table[] tables = Table.values();
        for (int i = 0; i < tables.length; i++) {
            java.put(tables[i].name(), i);
            java.put(tables[i].name() + "_WORDS", tables[i].recordWords());
        }
        java.put("TABLE_COUNT", tables.length);
        java.put("MAX_MATERIAL_TEXTURES", Material.MAX_TEXTURES);

        Map<String, Integer> glsl = Pattern.compile("const u?int (\\w+) = (-?\\w+);")
                .matcher(Bundle.text("layout.glsl"))
                .results()
                .collect(toMap(
                        match -> match.group(1),
                        match -> Long.decode(match.group(2)).intValue()));

        assertThat(glsl).containsExactlyInAnyOrderEntriesOf(java);
    }

    @Test
    void fragmentShaderSamplesEverySlot() {
        assertThat(Bundle.text("textures.glsl"))
                .contains(IntStream.range(0, DrawFormat.MAX_TEXTURE_SLOTS)
                        .mapToObj(slot -> "IF_SLOT(" + slot + ", action)")
                        .toList());
    }
}
