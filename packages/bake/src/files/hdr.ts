// Radiance's picture format: Ward's RGBE, with each scanline's four channels run-length encoded apart.

import { checkPanorama, type Panorama } from "../panorama.ts";
import { concatenate } from "./bytes.ts";

const EXPONENT_BIAS = 128;
/** Anything darker is stored as black. */
const DARKEST = 1e-32;
/** A count above this marks a run, and any other that many bytes as they are. */
const RUN = 128;
const [SHORTEST_RUN, LONGEST_RUN] = [4, 127];

/** The bytes of a Radiance `.hdr` file, with the sun in its header. */
export function toHdr(panorama: Panorama): Uint8Array<ArrayBuffer> {
  checkPanorama(panorama);
  const { width, height, rgb, sun } = panorama;
  const text = (...values: number[]): string => values.map((value) => Number(value.toPrecision(6))).join(" ");
  const header = [
    "#?RADIANCE",
    "SOFTWARE=Welkin",
    `SUN_DIRECTION=${text(...sun.direction)}`,
    `SUN_COLOR=${text(...sun.color)}`,
    `SUN_ELEVATION=${text(sun.elevation)}`,
    `SUN_AZIMUTH=${text(sun.azimuth)}`,
    "FORMAT=32-bit_rle_rgbe",
    "",
    `-Y ${height} +X ${width}\n`,
  ];
  const scanlines = Array.from({ length: height }, (_, y) =>
    scanline(rgb.subarray(3 * width * y, 3 * width * (y + 1))),
  );
  const head = new TextEncoder().encode(header.join("\n"));
  const body = concatenate(scanlines);
  // Babylon looks for the header in a file's first half alone, so a tiny picture is padded.
  return concatenate([head, body, new Uint8Array(Math.max(head.length - body.length, 0))]);
}

function scanline(rgb: Float32Array): Uint8Array {
  const width = rgb.length / 3;
  const planes = [0, 1, 2, 3].map(() => new Uint8Array(width));
  for (let x = 0; x < width; x++) {
    const brightest = Math.max(rgb[3 * x]!, rgb[3 * x + 1]!, rgb[3 * x + 2]!);
    if (!(brightest > DARKEST)) continue;
    // Mantissas are rounded, since Babylon and most other readers add no half, and so none may round up to 256.
    const exponent = Math.floor(Math.log2((brightest * 256) / 255.5)) + 1;
    const scale = 2 ** (8 - exponent);
    for (let channel = 0; channel < 3; channel++)
      planes[channel]![x] = Math.round(Math.max(rgb[3 * x + channel]!, 0) * scale);
    planes[3]![x] = exponent + EXPONENT_BIAS;
  }
  return concatenate([Uint8Array.of(2, 2, width >> 8, width & 255), ...planes.map(runLengthEncoded)]);
}

function runLengthEncoded(plane: Uint8Array): Uint8Array {
  const bytes: number[] = [];
  const runAt = (start: number, most: number): number => {
    let length = 1;
    while (length < most && plane[start + length] === plane[start]) length++;
    return length;
  };
  for (let start = 0, length; start < plane.length; start += length) {
    length = runAt(start, LONGEST_RUN);
    if (length >= SHORTEST_RUN) {
      bytes.push(RUN + length, plane[start]!);
      continue;
    }
    while (length < RUN && start + length < plane.length && runAt(start + length, SHORTEST_RUN) < SHORTEST_RUN)
      length++;
    bytes.push(length, ...plane.subarray(start, start + length));
  }
  return Uint8Array.from(bytes);
}
