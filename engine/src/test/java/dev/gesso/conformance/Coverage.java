package dev.gesso.conformance;

import static org.assertj.core.api.Assertions.fail;

import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexHelper;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a mesh draws, however it is cut into triangles. A vertex is {@code x, y, u, v, r, g, b, a, uv1.x, uv1.y}. */
public final class Coverage {
    /** For each number of a vertex after its position. */
    private static final double[] TOLERANCES = {0.001, 0.001, 1.000001, 1.000001, 1.000001, 1.000001, 0.002, 0.002};

    private static final double LEAST_HEIGHT = 0.002;
    private static final double EDGE_MARGIN = 0.01;
    private static final double[] ALONG_EDGE = {0.03, 0.41, 0.97};

    @SuppressWarnings("ArrayRecordComponent") // faces are never compared
    private record Face(double[] a, double[] b, double[] c) {
        List<Line2D> edges() {
            return List.of(line(a, b), line(b, c), line(c, a));
        }

        boolean isDegenerate() {
            double longest =
                    edges().stream().mapToDouble(Coverage::length).max().orElseThrow();
            return longest == 0 || Math.abs(cross(a, b, c[0], c[1])) / longest < LEAST_HEIGHT;
        }

        /** Returns the numbers after the position, interpolated, or null outside the triangle. */
        double[] at(double x, double y) {
            double area = cross(a, b, c[0], c[1]);
            double ofA = cross(b, c, x, y) / area;
            double ofB = cross(c, a, x, y) / area;
            double ofC = 1 - ofA - ofB;
            return ofA < 0 || ofB < 0 || ofC < 0
                    ? null
                    : IntStream.range(2, a.length)
                            .mapToDouble(i -> a[i] * ofA + b[i] * ofB + c[i] * ofC)
                            .toArray();
        }

        /** The centroid, and points just either side of each edge, which catch an edge that is out of place. */
        Stream<Point2D> samples() {
            List<Point2D> points = new ArrayList<>();
            points.add(new Point2D.Double((a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3));
            for (Line2D edge : edges()) {
                double dx = edge.getX2() - edge.getX1();
                double dy = edge.getY2() - edge.getY1();
                double aside = 1.5 * EDGE_MARGIN / length(edge);
                for (double along : ALONG_EDGE) {
                    double x = edge.getX1() + dx * along;
                    double y = edge.getY1() + dy * along;
                    points.add(new Point2D.Double(x - dy * aside, y + dx * aside));
                    points.add(new Point2D.Double(x + dy * aside, y - dx * aside));
                }
            }
            return points.stream();
        }
    }

    private final List<Face> faces;

    /** Takes three vertices for each triangle, in draw order. */
    Coverage(List<double[]> corners) {
        faces = IntStream.range(0, corners.size() / 3)
                .mapToObj(i -> new Face(corners.get(3 * i), corners.get(3 * i + 1), corners.get(3 * i + 2)))
                .filter(face -> !face.isDegenerate())
                .toList();
    }

    public static Coverage of(VertexHelper mesh) {
        List<UIVertex> stream = new ArrayList<>();
        mesh.getUIVertexStream(stream);
        return new Coverage(stream.stream().map(Coverage::numbers).toList());
    }

    /** Returns, back to front, {@code u, v, r, g, b, a, uv1.x, uv1.y} for each triangle that covers a point. */
    public List<double[]> at(double x, double y) {
        return faces.stream()
                .map(face -> face.at(x, y))
                .filter(layer -> layer != null)
                .toList();
    }

    /** Fails unless both meshes give the same layers at every sample point that is clear of their edges. */
    public void assertSameAs(Coverage expected) {
        List<Face> all = Stream.concat(faces.stream(), expected.faces.stream()).toList();
        List<Line2D> edges = all.stream().flatMap(face -> face.edges().stream()).toList();
        all.stream()
                .flatMap(Face::samples)
                .filter(point -> edges.stream().allMatch(edge -> edge.ptSegDist(point) > EDGE_MARGIN))
                .forEach(point -> {
                    List<double[]> found = at(point.getX(), point.getY());
                    List<double[]> wanted = expected.at(point.getX(), point.getY());
                    if (!agree(found, wanted)) {
                        fail(
                                "At %s the layers of u, v, r, g, b, a and uv1 are%n%s%nbut should be%n%s",
                                point, Arrays.deepToString(found.toArray()), Arrays.deepToString(wanted.toArray()));
                    }
                });
    }

    private static boolean agree(List<double[]> found, List<double[]> wanted) {
        return found.size() == wanted.size()
                && IntStream.range(0, found.size())
                        .allMatch(layer -> IntStream.range(0, TOLERANCES.length)
                                .allMatch(i -> Math.abs(found.get(layer)[i] - wanted.get(layer)[i]) <= TOLERANCES[i]));
    }

    private static double[] numbers(UIVertex vertex) {
        int color = vertex.color;
        return new double[] {
            vertex.position.x,
            vertex.position.y,
            vertex.uv0.x,
            vertex.uv0.y,
            color >>> 24,
            (color >>> 16) & 0xFF,
            (color >>> 8) & 0xFF,
            color & 0xFF,
            vertex.uv1.x,
            vertex.uv1.y
        };
    }

    private static Line2D line(double[] from, double[] to) {
        return new Line2D.Double(from[0], from[1], to[0], to[1]);
    }

    private static double length(Line2D edge) {
        return edge.getP1().distance(edge.getP2());
    }

    private static double cross(double[] from, double[] to, double x, double y) {
        return (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
    }
}
