package dev.gesso.benchmark;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.GeometryUtils;
import dev.gesso.benchmark.scenario.Scene;
import dev.gesso.testing.Triangle;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;

/** A drawn rectangle, in a form that both libraries' uploads can be read into. Both boxes are (x0, y0, x1, y1). */
record Quad(Vector4f bounds, Vector4f uvs, Vector4f color, double area) {
    private static final int VERTEX_FLOATS = 5;
    private static final int QUAD_FLOATS = 4 * VERTEX_FLOATS;
    private static final int QUAD_INDICES = 6;

    // The size of scene2d's texture, which holds its font too, in units of the sprites' atlas.
    private static final int ATLASES_ACROSS = 2;
    private static final int ATLASES_DOWN = 8;

    /** scene2d rounds channels down, and keeps seven bits of alpha. */
    private static final float COLOR_TOLERANCE = 2.6f / 255;

    /** Takes triangles in pairs. Of a shape that is not made of rectangles, only the total area means anything. */
    static List<Quad> of(List<Triangle> triangles) {
        List<Quad> quads = new ArrayList<>();
        for (int i = 0; i < triangles.size(); i += 2) {
            Triangle.Corner min = triangles.get(i).corners().get(0);
            Triangle.Corner max = triangles.get(i).corners().get(2);
            quads.add(new Quad(
                    new Vector4f(min.x(), min.y(), max.x(), max.y()),
                    new Vector4f(min.u(), min.v(), max.u(), max.v()),
                    min.color(),
                    area(triangles.get(i)) + (i + 1 < triangles.size() ? area(triangles.get(i + 1)) : 0)));
        }
        return quads;
    }

    /** Runs a frame of a scene2d scene, and returns what it asked OpenGL to draw. */
    static List<Quad> drawnBy(Scene scene) {
        List<Quad> quads = new ArrayList<>();
        FloatBuffer[] vertices = new FloatBuffer[1];
        GL20 driver = Gdx.gl20;
        Gdx.gl20 = (GL20) Proxy.newProxyInstance(
                GL20.class.getClassLoader(), new Class<?>[] {GL20.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("glBufferData") && arguments[0].equals(GL20.GL_ARRAY_BUFFER)) {
                        vertices[0] = ((ByteBuffer) arguments[2])
                                .duplicate()
                                .order(ByteOrder.nativeOrder())
                                .asFloatBuffer();
                    } else if (method.getName().equals("glDrawElements")) {
                        for (int quad = 0; quad < (int) arguments[1] / QUAD_INDICES; quad++) {
                            quads.add(read(vertices[0], quad * QUAD_FLOATS));
                        }
                    }
                    return method.invoke(driver, arguments);
                });
        try {
            scene.frame();
        } finally {
            Gdx.gl20 = driver;
        }
        return quads;
    }

    boolean matches(Quad other) {
        return bounds.equals(other.bounds, 0.01f)
                && uvs.equals(other.uvs, 1e-5f)
                && color.equals(other.color, COLOR_TOLERANCE);
    }

    /** In both libraries a glyph's uvs lie outside the sprites'. */
    boolean isGlyph() {
        return uvs.x < 0 || uvs.z > 1;
    }

    /** A SpriteBatch vertex is x, y, colour, u, v, with v running down. */
    private static Quad read(FloatBuffer vertices, int min) {
        int max = min + 2 * VERTEX_FLOATS;
        Color color = new Color();
        Color.abgr8888ToColor(color, Float.floatToRawIntBits(vertices.get(min + 2)));
        return new Quad(
                new Vector4f(vertices.get(min), vertices.get(min + 1), vertices.get(max), vertices.get(max + 1)),
                new Vector4f(
                        vertices.get(min + 3) * ATLASES_ACROSS,
                        1 - vertices.get(min + 4) * ATLASES_DOWN,
                        vertices.get(max + 3) * ATLASES_ACROSS,
                        1 - vertices.get(max + 4) * ATLASES_DOWN),
                new Vector4f(color.r, color.g, color.b, color.a),
                area(vertices, min));
    }

    private static double area(Triangle triangle) {
        List<Triangle.Corner> at = triangle.corners();
        return GeometryUtils.triangleArea(
                at.get(0).x(),
                at.get(0).y(),
                at.get(1).x(),
                at.get(1).y(),
                at.get(2).x(),
                at.get(2).y());
    }

    private static double area(FloatBuffer vertices, int first) {
        float[] corners = new float[8];
        for (int i = 0; i < corners.length; i++) {
            // From the first corner, for precision.
            corners[i] = vertices.get(first + i / 2 * VERTEX_FLOATS + i % 2) - vertices.get(first + i % 2);
        }
        return Math.abs(GeometryUtils.polygonArea(corners, 0, corners.length));
    }
}
