// The two writers, on painted panoramas, as Babylon's own parsers read them. They need no GPU.
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { SphericalPolynomial } from "@babylonjs/core/Maths/sphericalPolynomial.js";
import { CreateRadianceImageDataArrayBufferViews, GetEnvInfo } from "@babylonjs/core/Misc/environmentTextureTools.js";
import { HDRTools } from "@babylonjs/core/Misc/HighDynamicRange/hdr.js";
import { toEnv, toHdr } from "babylon-welkin/bake";
import { PNG } from "pngjs";
import { directionAt } from "../../packages/bake/src/equirect.ts";
import { integrate, relativeError } from "../support/measures.js";

const sun = { direction: [-0.6, -0.8, 0], color: [4, 3, 2.5], elevation: 53.13, azimuth: 90 };

function painted(width, colorOf) {
  const colors = Array.from({ length: (width * width) / 2 }, (_, i) =>
    colorOf(directionAt((i % width) + 0.5, Math.floor(i / width) + 0.5, width)),
  );
  return { width, height: width / 2, rgb: Float32Array.from(colors.flat()), sun };
}

/** Redder to the east, greener upward and bluer to the north. */
const compass = ({ x, y, z }) => [1 + 0.8 * x, 1 + 0.8 * y, 1 + 0.8 * z];

describe("an .hdr", () => {
  test.each([8, 300])("%i wide holds each texel to 0.4% of its brightest channel, from black to the sun", (width) => {
    const panorama = painted(width, ({ x, y, z }) =>
      y < -0.5 ? [0, 0, 0] : y > 0.6 ? [0.9999, 0.5, 0.25] : compass({ x, y, z }).map((each) => each * 1e5 ** x),
    );
    const bytes = toHdr(panorama);
    const header = HDRTools.RGBE_ReadHeader(bytes);
    expect(header).toMatchObject({ width, height: width / 2 });
    const wrong = HDRTools.RGBE_ReadPixels(bytes, header).filter((value, i) => {
      const texel = panorama.rgb.subarray(i - (i % 3), i - (i % 3) + 3);
      return !(Math.abs(value - panorama.rgb[i]) <= 0.004 * Math.max(...texel));
    });
    expect([...wrong]).toEqual([]);
  });

  test("has the sun in its header", () => {
    const lines = new TextDecoder()
      .decode(toHdr(painted(8, compass)))
      .split("\n\n")[0]
      .split("\n");
    const expected = ["SUN_DIRECTION=-0.6 -0.8 0", "SUN_COLOR=4 3 2.5", "SUN_ELEVATION=53.13", "SUN_AZIMUTH=90"];
    expect(lines).toEqual(expect.arrayContaining(expected));
  });
});

describe("an .env", () => {
  /** The linear color of a texel, and the middle one's unless given. */
  function colorOf(bytes, level, face, x, y) {
    const image = CreateRadianceImageDataArrayBufferViews(bytes, GetEnvInfo(bytes))[level][face];
    const { width, data } = PNG.sync.read(Buffer.from(image));
    const [red, green, blue, divisor] = data.subarray(4 * ((y ?? width >> 1) * width + (x ?? width >> 1)));
    return [red, green, blue].map((value) => (value / 255) ** 2.2 / (divisor / 255));
  }

  test.each([0.2, 100])("keeps radiances near %f in its sharpest level, and the sun in its manifest", async (scale) => {
    const bright = (direction) => compass(direction).map((value) => value * scale);
    const bytes = await toEnv(painted(128, bright), { size: 32 });
    expect(GetEnvInfo(bytes)).toMatchObject({ width: 32, sun });
    const bottomLeft = new Vector3(-31, -31, 32).normalize();
    expect(relativeError(colorOf(bytes, 0, 4, 0, 0), bright(bottomLeft))).toBeLessThan(0.01);
  });

  test("blurs each level with the GGX lobe for which Babylon reads it", async () => {
    const size = 64;
    const bytes = await toEnv(
      painted(256, ({ y }) => Array(3).fill(Math.max(y, 0) ** 8)),
      { size },
    );
    const { lodGenerationScale } = GetEnvInfo(bytes).specular;
    for (const level of [1, 2, 3, 4, 5]) {
      const alpha = Math.min(2 ** (level / lodGenerationScale) / size, 1);
      const offCenter = 1 / (size >> level);
      const tilt = Math.atan(Math.SQRT2 * offCenter);
      const lobe = (angle) => Math.sin(2 * angle) / (Math.cos(angle / 2) ** 2 * (alpha ** 2 - 1) + 1) ** 2;
      const ring = (angle) => (turn) =>
        Math.max(Math.cos(angle) * Math.cos(tilt) + Math.sin(angle) * Math.sin(tilt) * Math.cos(turn), 0) ** 8;
      const blurred = integrate((angle) => lobe(angle) * integrate(ring(angle), 0, Math.PI, 32), 0, Math.PI / 2, 400);
      const expected = blurred / Math.PI / integrate(lobe, 0, Math.PI / 2, 400);
      expect(relativeError(colorOf(bytes, level, 2), expected)).toBeLessThan(0.05);
    }
  });

  test("has the irradiance of its environment, whatever else the panorama shows", async () => {
    const panorama = { ...painted(64, () => [50, 50, 50]), environment: painted(64, compass) };
    const { irradiance } = GetEnvInfo(await toEnv(panorama, { size: 32 }));
    const polynomial = new SphericalPolynomial();
    for (const [term, color] of Object.entries(irradiance)) polynomial[term].fromArray(color);
    // These are what Babylon's shader gets. A cosine lobe passes two thirds of a linear term.
    const { l00, l11, l1_1, l10 } = polynomial.preScaledHarmonics;
    expect(relativeError(l00.asArray(), 1)).toBeLessThan(0.01);
    expect(relativeError([l11.x, l1_1.y, l10.z], (0.8 * 2) / 3)).toBeLessThan(0.01);
  });
});

test("what is no panorama, and a size that is no cube's, are refused", async () => {
  const panorama = painted(8, compass);
  expect(() => toHdr(Promise.resolve(panorama))).toThrow(/panorama got a Promise.*; expected what bakePanorama/);
  expect(() => toHdr({ ...panorama, width: 16 })).toThrow(/expected what bakePanorama/);
  await expect(toEnv(panorama, { size: 100 })).rejects.toThrow("options.size got 100; expected one of 32, 64");
});
