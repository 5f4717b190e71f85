import { jest } from "@jest/globals";

/** The names of Welkin's compute passes that are recorded while something is done, in their order. */
export async function passesDuring(action) {
  const begin = jest.spyOn(GPUCommandEncoder.prototype, "beginComputePass");
  try {
    await action();
    return begin.mock.calls.map(([{ label }]) => label.replace("welkin ", ""));
  } finally {
    begin.mockRestore();
  }
}
