package dev.gesso.testing;

import dev.gesso.color.Colors;
import dev.gesso.mesh.Fill;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Sprite;
import java.util.List;
import java.util.SplittableRandom;

/** A custom graphic whose seed picks a mesh of any size and any mix of primitives. */
public final class Doodle extends Graphic {
    private final Sprite sprite;
    private final boolean multiplied;
    private long seed;

    public Doodle(Sprite sprite, long seed) {
        this(sprite, seed, seed % 2 == 0);
    }

    private Doodle(Sprite sprite, long seed, boolean multiplied) {
        this.multiplied = multiplied;
        this.sprite = sprite;
        this.seed = seed;
    }

    public Doodle copy() {
        return new Doodle(sprite, seed, multiplied);
    }

    public void setSeed(long newSeed) {
        seed = newSeed;
        setVerticesDirty();
    }

    @Override
    public Sprite mainSprite() {
        return sprite;
    }

    @Override
    public float overhang() {
        return 30;
    }

    @Override
    protected boolean isMultipliedByColor() {
        return multiplied;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        SplittableRandom random = new SplittableRandom(seed);
        int count = random.nextInt(25) == 0 ? random.nextInt(400) : random.nextInt(6);
        int onlyKind = random.nextInt(11);
        RectTransform rect = rectTransform();
        for (int i = 0; i < count; i++) {
            float x = rect.xMin() + random.nextFloat() * rect.width();
            float y = rect.yMin() + random.nextFloat() * rect.height();
            float size = random.nextFloat(4, 30);
            int color = random.nextBoolean() ? (multiplied ? Colors.WHITE : color()) : random.nextInt();
            switch (onlyKind < 7 ? onlyKind : random.nextInt(7)) {
                case 0 -> mesh.addSprite(x, y, x + size, y + size, sprite, color);
                case 1 -> mesh.addSlicedSprite(x, y, x + size, y + size, sprite, 1, true, color);
                case 2 -> mesh.addSlicedSprite(x, y, x + size, y + size, sprite, 2, false, color);
                case 3 -> addFan(mesh, x, y, size, random.nextInt(1, 6), color);
                case 4 -> mesh.addTiledSprite(x, y, x + size, y + size, sprite, 2, random.nextInt(4) > 0, color);
                case 5 ->
                    mesh.addFilledSprite(x, y, x + size, y + size, sprite, fill(random), random.nextFloat(), color);
                default -> addRichTriangle(mesh, x, y, random);
            }
        }
    }

    private static Fill fill(SplittableRandom random) {
        Fill.Direction direction = List.of(Fill.Direction.values()).get(random.nextInt(4));
        return random.nextBoolean()
                ? Fill.linear(direction)
                : Fill.radial(direction, 1 << random.nextInt(3), random.nextBoolean());
    }

    private static void addFan(VertexHelper mesh, float x, float y, float radius, int triangles, int color) {
        int hub = mesh.addVert(x, y, color, 0.5f, 0.5f);
        mesh.addVert(x + radius, y, color, 1, 0.5f);
        for (int i = 1; i <= triangles; i++) {
            int rim = mesh.addVert(x + radius * (float) Math.cos(i), y + radius * (float) Math.sin(i), ~color, 0, 1);
            mesh.addTriangle(hub, rim - 1, rim);
        }
    }

    private static void addRichTriangle(VertexHelper mesh, float x, float y, SplittableRandom random) {
        int first = mesh.currentVertCount();
        for (int corner = 0; corner < 3; corner++) {
            UIVertex vertex = new UIVertex();
            vertex.position.set(x + random.nextInt(30), y + random.nextInt(30), random.nextInt(2) * 7);
            vertex.color = random.nextInt();
            vertex.uv0.set(random.nextFloat(), random.nextFloat());
            switch (random.nextInt(8)) {
                case 0 -> vertex.uv1.set(1, 2, 3, 4);
                case 1 -> vertex.uv2.set(5, 6, 7, 8);
                case 2 -> vertex.uv3.set(9, 10, 11, 12);
                case 3 -> vertex.normal.set(13, 14, 15);
                case 4 -> vertex.tangent.set(16, 17, 18, 19);
                default -> {}
            }
            mesh.addVert(vertex);
        }
        mesh.addTriangle(first, first + 1, first + 2);
    }
}
