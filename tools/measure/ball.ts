/** A ball that touches its cube, with each voxel's density the fraction of it that lies inside. */
export function ballDensity(side: number): Float32Array {
  return Float32Array.from({ length: side ** 3 }, (_, i) => {
    const radius = Math.hypot(
      ...[i % side, Math.floor(i / side) % side, Math.floor(i / side ** 2)].map((v) => v + 0.5 - side / 2),
    );
    return Math.min(1, Math.max(0, side / 2 - radius + 0.5));
  });
}
