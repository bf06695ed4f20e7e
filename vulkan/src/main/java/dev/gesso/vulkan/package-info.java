/**
 * The renderer that draws a UI inside another engine's Vulkan frame. Start at {@link dev.gesso.vulkan.UiRenderer}.
 *
 * <p>The classes behind it are not public, and have five subjects:
 *
 * <ul>
 *   <li><b>Frames in flight.</b> {@code FrameQueue} follows the host's frames until they complete. Each {@code Frame} owns its
 *       {@code Staging} memory, {@code DescriptorArena} and {@code GpuTimer}. {@code Receipts} finds a frame that never ran.
 *   <li><b>Packets.</b> {@code TrackedUis} has a {@code TrackedUi} for each UI, whose packets wait in a {@code Backlog}. {@code
 *       PacketRecorder} applies them, and is what {@code prepare} runs.
 *   <li><b>The device's copy of a UI.</b> A {@code ResidentUi} has a {@code DrawBuffer}, which copies or {@code BufferScatter}
 *       update; an {@code ImageTable}, which {@code ImageUploader} fills; and the {@code Batches} to draw.
 *   <li><b>Pipelines.</b> {@code Programs} has a {@code Program} for each material, and that has a pipeline for each target and
 *       {@code Variant}. A worker makes them. {@code PipelineChooser} finds what stands in meanwhile, and {@code Lookahead} sees that
 *       something can. {@code ShaderInterface} mirrors what the GLSL declares.
 *   <li><b>Drawing.</b> {@code BatchRecorder} is what {@code draw} runs, and {@code MaskPass} uses it too. {@code
 *       DescriptorBinder} gives each batch its images, with those in {@code HostImages}.
 * </ul>
 */
@NullMarked
package dev.gesso.vulkan;

import org.jspecify.annotations.NullMarked;
