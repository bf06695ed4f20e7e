package dev.gesso.benchmark.scene2d;

import static net.bytebuddy.matcher.ElementMatchers.isAbstract;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.gesso.benchmark.scenario.BaseScene;
import java.lang.invoke.MethodHandles;
import java.nio.IntBuffer;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.dynamic.loading.ClassLoadingStrategy;
import net.bytebuddy.implementation.StubMethod;

/** Lets libGDX run with no window and no driver. */
final class HeadlessGdx {
    private HeadlessGdx() {}

    static synchronized void install() {
        if (Gdx.app == null) {
            GdxNativesLoader.load();
            Gdx.app = withEmptyMethods(Desktop.class);
            Gdx.graphics = withEmptyMethods(Screen.class);
            Gdx.files = withEmptyMethods(Resources.class);
            Gdx.gl20 = withEmptyMethods(Driver.class);
            Gdx.gl = Gdx.gl20;
        }
    }

    /** Generates real methods, which the JIT inlines to nothing. A proxy would charge scene2d for reflection. */
    private static <T> T withEmptyMethods(Class<T> type) {
        try {
            return new ByteBuddy()
                    .subclass(type)
                    .method(isAbstract())
                    .intercept(StubMethod.INSTANCE)
                    .make()
                    .load(type.getClassLoader(), ClassLoadingStrategy.UsingLookup.of(MethodHandles.lookup()))
                    .getLoaded()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot implement " + type, e);
        }
    }

    abstract static class Desktop implements Application {
        @Override
        public ApplicationType getType() {
            return ApplicationType.HeadlessDesktop;
        }
    }

    /** Finds the default font. */
    abstract static class Resources implements Files {
        @Override
        public FileHandle classpath(String path) {
            return new FileHandle(path, FileType.Classpath) {};
        }
    }

    abstract static class Screen implements Graphics {
        @Override
        public int getWidth() {
            return BaseScene.SCREEN_WIDTH;
        }

        @Override
        public int getHeight() {
            return BaseScene.SCREEN_HEIGHT;
        }

        @Override
        public int getBackBufferWidth() {
            return getWidth();
        }

        @Override
        public int getBackBufferHeight() {
            return getHeight();
        }
    }

    /** Reports that every shader compiles and links. */
    abstract static class Driver implements GL20 {
        private static final int HANDLE = 1;

        @Override
        public int glCreateShader(int type) {
            return HANDLE;
        }

        @Override
        public int glCreateProgram() {
            return HANDLE;
        }

        @Override
        public int glGenBuffer() {
            return HANDLE;
        }

        @Override
        public void glGetShaderiv(int shader, int name, IntBuffer result) {
            result.put(0, GL_TRUE);
        }

        @Override
        public void glGetProgramiv(int program, int name, IntBuffer result) {
            result.put(0, name == GL_LINK_STATUS ? GL_TRUE : 0);
        }
    }
}
