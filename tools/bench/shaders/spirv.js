// As much of SPIR-V as it takes to build a pipeline around a module from Dawn. The numbers are the specification's.

const HEADER_WORDS = 5;
const OP = { entryPoint: 15, executionMode: 16, image: 25, sampler: 26, pointer: 32, variable: 59, decorate: 71 };
const DECORATION = { binding: 33, descriptorSet: 34 };
const STAGES = { 0: "vertex", 4: "fragment", 5: "compute" };
const STORAGE_CLASS = { uniform: 2, storageBuffer: 12 };
/** What an image's "Sampled" operand is if it is used with no sampler. */
const STORAGE_IMAGE = 2;
/** An execution mode that Dawn asks of lavapipe, and that Debian 12's driver predates. */
const MAXIMALLY_RECONVERGES = 6023;
/** Vulkan's `VkDescriptorType`. */
const DESCRIPTOR = { sampler: 0, sampledImage: 2, storageImage: 3, uniformBuffer: 6, storageBuffer: 7 };

/** Each instruction's first word holds its length in the upper half, and its opcode in the lower. */
function* instructionsOf(words) {
  for (let at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
    const whole = words.subarray(at, at + (words[at] >>> 16));
    yield { op: whole[0] & 0xffff, operands: whole.slice(1), whole };
  }
}

/** Returns a module's stage, entry point and resources, and its code as an older driver takes it. */
export function readSpirv(bytes) {
  const words = new Uint32Array(Uint8Array.from(bytes).buffer);
  const instructions = [...instructionsOf(words)];
  const all = (op) => instructions.filter((each) => each.op === op).map(({ operands }) => operands);
  const defining = (op, id) => all(op).find(([result]) => result === id);
  const decoration = (id, kind) => all(OP.decorate).find((operands) => operands[0] === id && operands[1] === kind)?.[2];

  const descriptorType = (pointer, storageClass) => {
    if (storageClass === STORAGE_CLASS.uniform) return DESCRIPTOR.uniformBuffer;
    if (storageClass === STORAGE_CLASS.storageBuffer) return DESCRIPTOR.storageBuffer;
    const [, , pointee] = defining(OP.pointer, pointer);
    if (defining(OP.sampler, pointee)) return DESCRIPTOR.sampler;
    const [, , , , , , sampled] = defining(OP.image, pointee);
    return sampled === STORAGE_IMAGE ? DESCRIPTOR.storageImage : DESCRIPTOR.sampledImage;
  };
  const resources = all(OP.variable)
    .filter(([, id]) => decoration(id, DECORATION.binding) !== undefined)
    .map(([pointer, id, storageClass]) => ({
      set: decoration(id, DECORATION.descriptorSet),
      binding: decoration(id, DECORATION.binding),
      type: descriptorType(pointer, storageClass),
    }));

  const [entryPoint] = all(OP.entryPoint);
  const [entry] = Buffer.from(entryPoint.slice(2).buffer).toString().split("\0");
  const known = instructions.filter(
    ({ op, operands }) => op !== OP.executionMode || operands[1] !== MAXIMALLY_RECONVERGES,
  );
  const code = Uint32Array.from([...words.subarray(0, HEADER_WORDS), ...known.flatMap(({ whole }) => [...whole])]);
  return { stage: STAGES[entryPoint[0]], entry, resources, code };
}
