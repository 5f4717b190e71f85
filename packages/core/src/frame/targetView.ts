import { CameraView } from "./cameraView.ts";

/** The view of a render target, whose eye is wherever Babylon is drawing from. */
export class TargetView extends CameraView {
  /** A target that is drawn in every second or third frame still has use for its histories. */
  protected override readonly longestGapFrames = 4;

  override follow(): void {
    const { scene, gpu } = this.frame;
    const { width = 1, height = 1 } = gpu.engine.currentViewport ?? {};
    const [view, projection] = [scene.getViewMatrix(), scene.getProjectionMatrix()];
    this.place(view, projection, gpu.engine.getRenderWidth() * width, gpu.engine.getRenderHeight() * height);
  }
}

/** A target's view with no images of its own. It reads the panorama, and a camera's table of the air. */
export class BorrowingView extends TargetView {
  /** There is none before the first frame. */
  lender: CameraView | undefined;

  override get hasPixels(): boolean {
    return false;
  }

  /** The key light's shadow map is fitted to another view, and not worth a grid of fog in this one. */
  override get hasSceneShadows(): boolean {
    return false;
  }

  override get images(): CameraView["images"] {
    return this.lender?.images ?? super.images;
  }

  override open(): void {
    super.open(this.lender?.uniforms);
  }

  override close(): void {
    this.uniforms.upload();
  }
}
