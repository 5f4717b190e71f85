import type { CloudFormOptions } from "babylon-welkin/clouds";

type Shapes = Extract<CloudFormOptions, { shapes: unknown }>["shapes"];

const base = (x: number, y: number, z: number): Shapes[number] => ({
  shape: "box",
  position: { x: 0, y: y / 2, z: 0 },
  scaling: { x, y, z },
});
const ball = (x: number, y: number, scaling: number): Shapes[number] => ({
  shape: "sphere",
  position: { x, y, z: 0 },
  scaling,
});

/** Each is about 1 across, and stands on its origin. Designs name them, so they must stay as they are. */
export const CLOUD_FORMS = {
  heap: [base(0.9, 0.18, 0.55), ball(-0.2, 0.25, 0.45), ball(0.22, 0.22, 0.4), ball(0, 0.45, 0.42)],
  tower: [base(0.7, 0.18, 0.55), ball(0, 0.32, 0.58), ball(-0.08, 0.7, 0.5), ball(0.06, 1.02, 0.42)],
  ridge: [
    base(1.5, 0.14, 0.35),
    ball(-0.5, 0.17, 0.3),
    ball(-0.12, 0.22, 0.38),
    ball(0.25, 0.18, 0.3),
    ball(0.55, 0.14, 0.24),
  ],
} satisfies Record<string, Shapes>;
