// Builds one Vulkan pipeline, and prints the driver's statistics of its compute or fragment shader as JSON.
//
//   pipelineStatistics 1 COMPUTE.spv ENTRY [SET:BINDING:TYPE]...
//   pipelineStatistics 2 VERTEX.spv ENTRY FRAGMENT.spv ENTRY [SET:BINDING:TYPE]...
//
// TYPE is a VkDescriptorType. With no arguments it only checks that the driver starts.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <vulkan/vulkan.h>

// WebGPU's default limits on bind groups and vertex attributes.
enum { SET_COUNT = 4, ATTRIBUTE_COUNT = 16 };
enum { MOST_EXECUTABLES = 8, MOST_STATISTICS = 64 };
// Dawn passes a few values of its own as push constants. Every device has this many bytes of them.
enum { PUSH_CONSTANT_BYTES = 128 };

#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name
#define DEMAND(condition) ((condition) ? (void)0 : fail(#condition))
#define CALL(call) ((call) == VK_SUCCESS ? (void)0 : fail(#call))
#define LOAD(device, name) PFN_##name name = (PFN_##name)vkGetDeviceProcAddr(device, #name)

static void fail(const char *what) {
  fprintf(stderr, "Failed: %s\n", what);
  exit(1);
}

static VkDevice openDevice(void) {
  VkApplicationInfo application = {TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo instanceInfo = {TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
  VkInstance instance;
  CALL(vkCreateInstance(&instanceInfo, NULL, &instance));

  uint32_t count = 1;
  VkPhysicalDevice card;
  DEMAND(vkEnumeratePhysicalDevices(instance, &count, &card) >= VK_SUCCESS && count == 1);

  const char *extension = VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME;
  VkDeviceCreateInfo info = {TYPE(DEVICE_CREATE_INFO), .enabledExtensionCount = 1,
                             .ppEnabledExtensionNames = &extension};
  VkDevice device;
  CALL(vkCreateDevice(card, &info, NULL, &device));
  return device;
}

static VkPipelineShaderStageCreateInfo readStage(VkDevice device, VkShaderStageFlagBits stage, char **pathAndEntry) {
  FILE *file = fopen(pathAndEntry[0], "rb");
  DEMAND(file && fseek(file, 0, SEEK_END) == 0);
  size_t bytes = ftell(file);
  rewind(file);
  uint32_t *code = malloc(bytes);
  DEMAND(fread(code, 1, bytes, file) == bytes);
  fclose(file);

  VkShaderModuleCreateInfo module = {TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = bytes, .pCode = code};
  VkPipelineShaderStageCreateInfo info = {TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = stage,
                                          .pName = pathAndEntry[1]};
  CALL(vkCreateShaderModule(device, &module, NULL, &info.module));
  free(code);
  return info;
}

static VkPipelineLayout createLayout(VkDevice device, int resourceCount, char **resources) {
  VkDescriptorSetLayout sets[SET_COUNT];
  for (uint32_t set = 0; set < SET_COUNT; set++) {
    VkDescriptorSetLayoutBinding bindings[resourceCount + 1];
    VkDescriptorSetLayoutCreateInfo info = {TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO), .pBindings = bindings};
    for (int i = 0; i < resourceCount; i++) {
      unsigned inSet, binding, type;
      DEMAND(sscanf(resources[i], "%u:%u:%u", &inSet, &binding, &type) == 3 && inSet < SET_COUNT);
      if (inSet != set) continue;
      bindings[info.bindingCount++] = (VkDescriptorSetLayoutBinding){
          .binding = binding, .descriptorType = type, .descriptorCount = 1, .stageFlags = VK_SHADER_STAGE_ALL};
    }
    CALL(vkCreateDescriptorSetLayout(device, &info, NULL, &sets[set]));
  }

  VkPushConstantRange constants = {.stageFlags = VK_SHADER_STAGE_ALL, .size = PUSH_CONSTANT_BYTES};
  VkPipelineLayoutCreateInfo info = {TYPE(PIPELINE_LAYOUT_CREATE_INFO), .setLayoutCount = SET_COUNT,
                                     .pSetLayouts = sets, .pushConstantRangeCount = 1,
                                     .pPushConstantRanges = &constants};
  VkPipelineLayout layout;
  CALL(vkCreatePipelineLayout(device, &info, NULL, &layout));
  return layout;
}

static VkPipeline createCompute(VkDevice device, VkPipelineLayout layout, char **module) {
  VkComputePipelineCreateInfo info = {TYPE(COMPUTE_PIPELINE_CREATE_INFO),
                                      .flags = VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR,
                                      .stage = readStage(device, VK_SHADER_STAGE_COMPUTE_BIT, module),
                                      .layout = layout};
  VkPipeline pipeline;
  CALL(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  return pipeline;
}

// Triangles into one half-float target. The vertices' format does not bear on the fragment shader, so any will do.
static VkPipeline createGraphics(VkDevice device, VkPipelineLayout layout, char **modules) {
  VkPipelineShaderStageCreateInfo stages[] = {readStage(device, VK_SHADER_STAGE_VERTEX_BIT, modules),
                                              readStage(device, VK_SHADER_STAGE_FRAGMENT_BIT, modules + 2)};
  VkVertexInputBindingDescription buffer = {.stride = 4 * sizeof(float)};
  VkVertexInputAttributeDescription attributes[ATTRIBUTE_COUNT];
  for (uint32_t i = 0; i < ATTRIBUTE_COUNT; i++)
    attributes[i] = (VkVertexInputAttributeDescription){.location = i, .format = VK_FORMAT_R32G32B32A32_SFLOAT};
  VkPipelineVertexInputStateCreateInfo vertices = {
      TYPE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO), .vertexBindingDescriptionCount = 1,
      .pVertexBindingDescriptions = &buffer, .vertexAttributeDescriptionCount = ATTRIBUTE_COUNT,
      .pVertexAttributeDescriptions = attributes};
  VkPipelineInputAssemblyStateCreateInfo assembly = {TYPE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO),
                                                     .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};

  VkDynamicState unset[] = {VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
  VkPipelineDynamicStateCreateInfo dynamic = {TYPE(PIPELINE_DYNAMIC_STATE_CREATE_INFO), .dynamicStateCount = 2,
                                              .pDynamicStates = unset};
  VkPipelineViewportStateCreateInfo viewport = {TYPE(PIPELINE_VIEWPORT_STATE_CREATE_INFO), .viewportCount = 1,
                                                .scissorCount = 1};
  VkPipelineRasterizationStateCreateInfo raster = {TYPE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1};
  VkPipelineMultisampleStateCreateInfo samples = {TYPE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO),
                                                  .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};

  VkFormat format = VK_FORMAT_R16G16B16A16_SFLOAT;
  VkPipelineRenderingCreateInfo target = {TYPE(PIPELINE_RENDERING_CREATE_INFO), .colorAttachmentCount = 1,
                                          .pColorAttachmentFormats = &format};
  VkPipelineColorBlendAttachmentState opaque = {.colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                                                  VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
  VkPipelineColorBlendStateCreateInfo blend = {TYPE(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO), .attachmentCount = 1,
                                               .pAttachments = &opaque};

  VkGraphicsPipelineCreateInfo info = {
      TYPE(GRAPHICS_PIPELINE_CREATE_INFO), .pNext = &target, .flags = VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR,
      .stageCount = 2, .pStages = stages, .pVertexInputState = &vertices, .pInputAssemblyState = &assembly,
      .pViewportState = &viewport, .pRasterizationState = &raster, .pMultisampleState = &samples,
      .pColorBlendState = &blend, .pDynamicState = &dynamic, .layout = layout};
  VkPipeline pipeline;
  CALL(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  return pipeline;
}

static uint32_t findExecutable(VkDevice device, VkPipeline pipeline, VkShaderStageFlags stages) {
  LOAD(device, vkGetPipelineExecutablePropertiesKHR);
  VkPipelineExecutablePropertiesKHR executables[MOST_EXECUTABLES];
  uint32_t count = MOST_EXECUTABLES, index = 0;
  for (uint32_t i = 0; i < count; i++)
    executables[i] = (VkPipelineExecutablePropertiesKHR){TYPE(PIPELINE_EXECUTABLE_PROPERTIES_KHR)};
  VkPipelineInfoKHR info = {TYPE(PIPELINE_INFO_KHR), .pipeline = pipeline};
  CALL(vkGetPipelineExecutablePropertiesKHR(device, &info, &count, executables));
  while (index < count && !(executables[index].stages & stages)) index++;
  DEMAND(index < count);
  return index;
}

static void printStatistics(VkDevice device, VkPipeline pipeline, uint32_t executable) {
  LOAD(device, vkGetPipelineExecutableStatisticsKHR);
  VkPipelineExecutableStatisticKHR statistics[MOST_STATISTICS];
  uint32_t count = MOST_STATISTICS;
  for (uint32_t i = 0; i < count; i++)
    statistics[i] = (VkPipelineExecutableStatisticKHR){TYPE(PIPELINE_EXECUTABLE_STATISTIC_KHR)};
  VkPipelineExecutableInfoKHR info = {TYPE(PIPELINE_EXECUTABLE_INFO_KHR), .pipeline = pipeline,
                                      .executableIndex = executable};
  CALL(vkGetPipelineExecutableStatisticsKHR(device, &info, &count, statistics));

  printf("{");
  for (uint32_t i = 0; i < count; i++)
    printf("%s\"%s\": %" PRIu64, i > 0 ? ", " : "", statistics[i].name, statistics[i].value.u64);
  printf("}\n");
}

int main(int argc, char **argv) {
  VkDevice device = openDevice();
  if (argc == 1) return 0;
  int moduleCount = atoi(argv[1]), firstResource = 2 + 2 * moduleCount;
  DEMAND((moduleCount == 1 || moduleCount == 2) && firstResource <= argc);

  VkPipelineLayout layout = createLayout(device, argc - firstResource, argv + firstResource);
  VkPipeline pipeline = (moduleCount == 1 ? createCompute : createGraphics)(device, layout, argv + 2);
  VkShaderStageFlags wanted = VK_SHADER_STAGE_COMPUTE_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;
  printStatistics(device, pipeline, findExecutable(device, pipeline, wanted));
}
