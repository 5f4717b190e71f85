// Babylon's own encoder needs a canvas, which Node lacks and which multiplies the colors by their alpha.

import { concatenate } from "./bytes.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** 8 bits, RGBA, deflate, the usual filters, no interlace. */
const FORMAT = [8, 6, 0, 0, 0];
/** Stores each byte less that of the texel to its left. */
const SUB_FILTER = 1;
const CRC_POLYNOMIAL = 0xedb88320;

/** A square of 8-bit RGBA. */
export async function toPng(rgba: Uint8Array | Uint8ClampedArray, side: number): Promise<Uint8Array> {
  const stride = 4 * side;
  const rows = Array.from({ length: side }, (_, y) => {
    const row = rgba.subarray(y * stride, (y + 1) * stride);
    return Uint8Array.of(SUB_FILTER, ...Uint8Array.from(row, (byte, index) => byte - (row[index - 4] ?? 0)));
  });
  const deflating = new Blob(rows).stream().pipeThrough(new CompressionStream("deflate"));
  return concatenate([
    Uint8Array.from(SIGNATURE),
    chunk("IHDR", Uint8Array.of(...bigEndian(side), ...bigEndian(side), ...FORMAT)),
    chunk("IDAT", new Uint8Array(await new Response(deflating).arrayBuffer())),
    chunk("IEND", new Uint8Array()),
  ]);
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = concatenate([new TextEncoder().encode(type), data]);
  return concatenate([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc;
}
