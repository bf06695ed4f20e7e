package dev.gesso.examples.embedding;

import static org.lwjgl.system.MemoryStack.stackGet;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** Draws the game's world, which is made of blocks. It knows nothing of Gesso. */
final class Island {
    /** A box, by the centre of its underside and its size, and its sRGB colour. */
    private record Block(double x, double y, double z, double width, double height, double depth, int rgb) {}

    private static final int SAND = 0xE7C89E;
    private static final int GRASS = 0x7CAD65;
    private static final int LEAVES = 0x4B8E65;
    private static final int STONE = 0xE0DAD6;
    private static final int WOOD = 0x8B654B;

    /** The shaders take the first for the beacon and the last for the sea. */
    private static final List<Block> BLOCKS = List.of(
            new Block(-2.5, 5, -2, 1, 0.8, 1, 0x59697C),
            // The lighthouse.
            new Block(-2.5, 5.8, -2, 1.4, 0.2, 1.4, 0xD4594B),
            new Block(-2.5, 4.8, -2, 1.9, 0.2, 1.9, WOOD),
            new Block(-2.5, 3.5, -2, 1.4, 1.3, 1.4, STONE),
            new Block(-2.5, 2.5, -2, 1.6, 1, 1.6, 0xD4594B),
            new Block(-2.5, 1.2, -2, 1.8, 1.3, 1.8, STONE),
            // The sign's board and posts, and a column in front of it.
            new Block(1.8, 1.5, 0.4, 4.2, 1.2, 0.16, WOOD),
            new Block(0, 0.6, 0.4, 0.16, 0.9, 0.16, WOOD),
            new Block(3.6, 0.6, 0.4, 0.16, 0.9, 0.16, WOOD),
            new Block(3.4, 0.6, 2.6, 0.9, 0.25, 0.9, STONE),
            new Block(3.4, 0.85, 2.6, 0.45, 3.2, 0.45, STONE),
            new Block(3.4, 4.05, 2.6, 0.75, 0.2, 0.75, STONE),
            // Trees and rocks.
            new Block(-4, 0.6, 2, 0.25, 0.7, 0.25, WOOD),
            new Block(-4, 1.3, 2, 1.4, 0.8, 1.4, LEAVES),
            new Block(-4, 2.1, 2, 0.8, 0.6, 0.8, LEAVES),
            new Block(3.8, 0.6, -2.8, 0.25, 1.1, 0.25, WOOD),
            new Block(3.8, 1.7, -2.8, 1.6, 0.9, 1.6, LEAVES),
            new Block(3.8, 2.6, -2.8, 0.9, 0.7, 0.9, LEAVES),
            new Block(-1, 0.6, 2.5, 0.7, 0.4, 0.6, STONE),
            new Block(7.2, -0.5, 0.5, 0.9, 0.9, 1.2, STONE),
            // The pier, the land and the sea.
            new Block(-2, 0.25, 5.4, 1.2, 0.12, 3.8, WOOD),
            new Block(-2.3, 0.6, -1.8, 4.6, 0.6, 3.4, GRASS),
            new Block(0, 0.25, -0.2, 10.4, 0.35, 7.4, GRASS),
            new Block(0, -0.5, 0, 12, 0.75, 9, SAND),
            new Block(0, -1, 0, 200, 1, 200, 0x2C7395));

    private static final int BLOCK_FLOATS = 12;
    private static final int MAX_BLOCKS = 32;
    private static final int VERTICES_PER_BLOCK = 36;

    private final World world;
    private final Pipeline pipeline;
    private final Matrix4f viewProjection = new Matrix4f();

    Island(Gpu gpu, World world, long renderPass, int colorFormat) {
        this.world = world;
        var blocks = new MappedBuffer(gpu, MAX_BLOCKS * BLOCK_FLOATS * Float.BYTES, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
        for (Block block : BLOCKS) {
            putVector(blocks.bytes, block.x(), block.y(), block.z());
            putVector(blocks.bytes, block.width(), block.height(), block.depth());
            putVector(blocks.bytes, block.rgb() >> 16, (block.rgb() >> 8) & 0xFF, block.rgb() & 0xFF);
        }
        var input = new DescriptorSet(
                gpu,
                VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                write -> write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stackGet())
                        .buffer(blocks.handle)
                        .range(VK_WHOLE_SIZE)));
        var pass = new Pipeline.Pass(renderPass, colorFormat, Attachment.DEPTH_FORMAT, SceneBuffers.SAMPLES);
        pipeline = new Pipeline(gpu, "island.glsl", input, pass);
    }

    /** Draws what the player sees. */
    void draw(VkCommandBuffer commands, int width, int height) {
        draw(commands, world.projection.mul(world.view, viewProjection), width, height);
    }

    /** Draws it from above, with north up. */
    void drawMap(VkCommandBuffer commands, int size) {
        draw(commands, World.MAP, size, size);
    }

    private void draw(VkCommandBuffer commands, Matrix4fc toClip, int width, int height) {
        pipeline.bind(commands, width, height);
        try (MemoryStack stack = stackPush()) {
            ByteBuffer constants = toClip.get(stack.malloc(72));
            constants.putFloat(64, world.beaconLit ? 1 : 0).putInt(68, BLOCKS.size() - 1);
            vkCmdPushConstants(commands, pipeline.layout, Pipeline.STAGES, 0, constants);
        }
        vkCmdDraw(commands, VERTICES_PER_BLOCK, BLOCKS.size(), 0, 0);
    }

    private static void putVector(ByteBuffer bytes, double x, double y, double z) {
        bytes.putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat(0);
    }
}
