/** Some effects load their shaders without holding the scene back. */
export async function drawWarm(rig, frames = 4) {
  for (let i = 0; i < 6; i++) {
    await rig.draw();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return rig.draw(frames);
}
