package dev.gesso.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Ui;
import dev.gesso.shaders.ShaderCompiler;
import dev.gesso.vulkan.UiRenderer;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The compiler holds the main classes to the oldest LWJGL and an old JOML. This holds them to those that the tests run on. */
class LinkageTest {
    @ParameterizedTest
    @ValueSource(classes = {Ui.class, ShaderCompiler.class, UiRenderer.class, Hello.class})
    void everyUseOfLwjglAndJomlLinks(Class<?> ofModule) throws IOException, URISyntaxException {
        Set<Member> used = usesBeside(ofModule).members;
        assertThat(used).isNotEmpty().allMatch(Member::exists);
        // Some of its symbols are misspelt in 3.3.6, which only a call shows.
        assertThat(used).noneMatch(member -> member.owner().endsWith("harfbuzz/OpenType"));
    }

    @Test
    void noCallOfAMethodHandleNamesAClassThatProGuardWouldLeaveUnrenamed() throws IOException, URISyntaxException {
        Set<String> calls = new HashSet<>(usesBeside(Ui.class).handleCalls);
        calls.addAll(usesBeside(UiRenderer.class).handleCalls);
        assertThat(calls).isNotEmpty().noneMatch(call -> call.contains("dev/gesso/"));
    }

    @Test
    void aMemberIsKnownByItsExactSignature() {
        String owner = "org/lwjgl/system/MemoryUtil";
        assertThat(new Member(owner, "nmemFree", "(J)V", true).exists()).isTrue();
        assertThat(new Member(owner, "nmemFree", "(I)V", true).exists()).isFalse();
        assertThat(new Member(owner, "nmemFree", "(J)V", false).exists()).isFalse();
    }

    private record Member(String owner, String name, String descriptor, boolean isStatic) {
        boolean exists() {
            ClassLoader loader = getClass().getClassLoader();
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            try {
                Class<?> type = Class.forName(owner.replace('/', '.'), false, loader);
                if (!descriptor.startsWith("(")) {
                    return type.getField(name).getType().descriptorString().equals(descriptor);
                }
                MethodType signature = MethodType.fromMethodDescriptorString(descriptor, loader);
                if (name.equals("<init>")) {
                    lookup.findConstructor(type, signature);
                } else if (isStatic) {
                    lookup.findStatic(type, name, signature);
                } else {
                    lookup.findVirtual(type, name, signature);
                }
                return true;
            } catch (ReflectiveOperationException | TypeNotPresentException e) {
                return false;
            }
        }
    }

    private static Uses usesBeside(Class<?> type) throws IOException, URISyntaxException {
        Path code =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        Uses uses = new Uses();
        try (FileSystem jar = Files.isDirectory(code) ? null : FileSystems.newFileSystem(code);
                Stream<Path> files = Files.walk(jar == null ? code : jar.getPath("/"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                uses.read(Files.readAllBytes(file));
            }
        }
        return uses;
    }

    private static final class Uses extends MethodVisitor {
        final Set<Member> members = new HashSet<>();
        final Set<String> handleCalls = new HashSet<>();

        Uses() {
            super(Opcodes.ASM9);
        }

        void read(byte[] classFile) {
            ClassVisitor methods = new ClassVisitor(Opcodes.ASM9) {
                @Override
                public MethodVisitor visitMethod(
                        int access, String name, String type, String generic, String[] thrown) {
                    return Uses.this;
                }
            };
            new ClassReader(classFile).accept(methods, ClassReader.SKIP_DEBUG);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            add(owner, name, descriptor, opcode == Opcodes.GETSTATIC);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            add(owner, name, descriptor, opcode == Opcodes.INVOKESTATIC);
            if (owner.equals(Type.getInternalName(MethodHandle.class))) {
                handleCalls.add(descriptor);
            }
        }

        /** A lambda uses the method that it implements, and the one that it refers to. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            if (bootstrap.getOwner().endsWith("LambdaMetafactory")) {
                add(Type.getReturnType(descriptor).getInternalName(), name, arguments[0].toString(), false);
                Handle body = (Handle) arguments[1];
                add(body.getOwner(), body.getName(), body.getDesc(), body.getTag() == Opcodes.H_INVOKESTATIC);
            }
        }

        private void add(String owner, String name, String descriptor, boolean isStatic) {
            if (owner.startsWith("org/lwjgl/") || owner.startsWith("org/joml/")) {
                members.add(new Member(owner, name, descriptor, isStatic));
            }
        }
    }
}
