package dev.gesso.vulkan.host.internal.device;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.KHRGetPhysicalDeviceProperties2.VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Enumerations;
import dev.gesso.vulkan.internal.Handles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** Creates a host's Vulkan instance, with validation if it has a listener. */
public final class Instances {
    public static final String NO_DRIVER = "Found no Vulkan driver that can draw here. Install the GPU's own, or Mesa's"
            + " lavapipe (mesa-vulkan-drivers on Debian and Ubuntu)";

    private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";

    private Instances() {}

    public static VkInstance create(
            int apiVersion, List<String> required, @Nullable Consumer<String> validation, Cleanup cleanup) {
        requireLoader();
        try (MemoryStack stack = stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pEngineName(stack.UTF8("Gesso"))
                            .apiVersion(apiVersion));
            List<String> extensions = new ArrayList<>(required);
            allowPortability(info, extensions);

            VkDebugUtilsMessengerCreateInfoEXT messenger = null;
            if (validation != null) {
                messenger = describeMessenger(stack, validation, cleanup);
                extensions.addAll(
                        List.of(VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME));
                // Chained here, the messenger also hears of objects that outlive the instance.
                info.ppEnabledLayerNames(names(stack, List.of(VALIDATION_LAYER)))
                        .pNext(VkDebugUtilsMessengerCreateInfoEXT.calloc(stack).set(messenger))
                        .pNext(VkValidationFeaturesEXT.calloc(stack)
                                .sType$Default()
                                .pEnabledValidationFeatures(
                                        stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
            }
            VkInstance instance = instantiate(stack, info.ppEnabledExtensionNames(names(stack, extensions)));
            cleanup.defer(() -> vkDestroyInstance(instance, null));
            if (messenger != null) {
                attach(instance, messenger, cleanup);
            }
            return instance;
        }
    }

    static PointerBuffer names(MemoryStack stack, List<String> names) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }

    public static void requireLoader() {
        try {
            VK.getFunctionProvider();
        } catch (LinkageError e) {
            VulkanException failure = new VulkanException(
                    "Cannot load the Vulkan loader. Install it (libvulkan1 on Debian and Ubuntu) and a driver. On macOS, depend"
                            + " on the natives of org.lwjgl:lwjgl-vulkan, which are MoltenVK, or install the Vulkan SDK and run"
                            + " with -Dorg.lwjgl.vulkan.libname=/usr/local/lib/libvulkan.1.dylib",
                    VK_ERROR_INITIALIZATION_FAILED);
            failure.initCause(e);
            throw failure;
        }
    }

    /** The loader hides MoltenVK from programs that do not ask for it, and its devices need the second extension. */
    private static void allowPortability(VkInstanceCreateInfo info, List<String> extensions) {
        Set<String> available = Enumerations.extensions(
                "vkEnumerateInstanceExtensionProperties",
                (count, items) -> vkEnumerateInstanceExtensionProperties((CharSequence) null, count, items));
        if (available.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
            extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
            info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
        }
        if (available.contains(VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME)) {
            extensions.add(VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME);
        }
    }

    private static VkInstance instantiate(MemoryStack stack, VkInstanceCreateInfo info) {
        PointerBuffer handle = stack.mallocPointer(1);
        int result = vkCreateInstance(info, null, handle);
        switch (result) {
            case VK_ERROR_INCOMPATIBLE_DRIVER -> throw new VulkanException(NO_DRIVER, result);
            case VK_ERROR_LAYER_NOT_PRESENT ->
                throw new VulkanException(
                        "Validation needs " + VALIDATION_LAYER + " (vulkan-validationlayers on Debian and Ubuntu)."
                                + " On macOS it also needs the Vulkan SDK's loader: give its path in -Dorg.lwjgl.vulkan.libname",
                        result);
            default -> check(result, "vkCreateInstance");
        }
        return new VkInstance(handle.get(0), info);
    }

    private static VkDebugUtilsMessengerCreateInfoEXT describeMessenger(
            MemoryStack stack, Consumer<String> listener, Cleanup cleanup) {
        VkDebugUtilsMessengerCallbackEXT callback =
                VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> {
                    listener.accept(String.valueOf(
                            VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
                    return VK_FALSE;
                });
        cleanup.defer(callback::free);
        return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
    }

    private static void attach(VkInstance instance, VkDebugUtilsMessengerCreateInfoEXT info, Cleanup cleanup) {
        long messenger = Handles.create(
                "vkCreateDebugUtilsMessengerEXT",
                (stack, handle) -> vkCreateDebugUtilsMessengerEXT(instance, info, null, handle));
        cleanup.defer(() -> vkDestroyDebugUtilsMessengerEXT(instance, messenger, null));
    }
}
