package dev.gesso.vulkan.host;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;

import java.util.concurrent.locks.LockSupport;

/** Where a window's loop can be held up, and its clock. Tests override the calls to play a system that is not there. */
class WindowSystem {
    /** Returns whether a poll lasts for as long as the player drags the window's border. */
    final boolean pollBlocksWhileResizing() {
        return platform() == GLFW_PLATFORM_WIN32 || platform() == GLFW_PLATFORM_COCOA;
    }

    /** Returns whether only the size callbacks run during a resize. Cocoa does not refresh a view that holds a Metal layer. */
    final boolean resizesWithoutRefresh() {
        return platform() == GLFW_PLATFORM_COCOA;
    }

    /** Returns whether a FIFO present can wait until a hidden window shows again, while GLFW cannot tell that it is hidden. */
    final boolean fifoBlocksWhileHidden() {
        return platform() == GLFW_PLATFORM_WAYLAND;
    }

    int platform() {
        return glfwGetPlatform();
    }

    void pollEvents() {
        glfwPollEvents();
    }

    long nanoTime() {
        return System.nanoTime();
    }

    void sleep(long nanos) {
        LockSupport.parkNanos(nanos);
    }
}
