// Plugins of a few lines, written against the published API, and what each slot then does to the pixels.
import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky } from "babylon-welkin";
import { filling } from "../support/plugins.js";
import { relativeError } from "../support/measures.js";

const glow = (name, color, slot = "spaceRadiance") =>
  filling(name, slot, `fn mine(direction: vec3f) -> vec3f { return vec3f(${color}); }`);

/** An even medium whose source is `color`. */
const murk = (name, slot, extinction, color) =>
  filling(
    name,
    slot,
    `fn mine(ray: Ray) -> Transfer {
      let left = exp(-${extinction} * ray.meters);
      return Transfer(vec3f(left), vec3f(${color}) * (1.0 - left));
    }`,
  );

/** The same between two distances. */
const slab = (name, slot, extinction, color, [start, end]) =>
  filling(
    name,
    slot,
    `fn extent(ray: Ray) -> vec2f { return vec2f(${start}, ${end}); }
    fn mine(ray: Ray) -> Transfer {
      let left = exp(-${extinction} * (clamp(ray.meters, ${start}, ${end}) - ${start}));
      return Transfer(vec3f(left), vec3f(${color}) * (1.0 - left));
    }`,
    { spans: { [slot]: "extent" } },
  );

const rigWith = (plugins, sky) =>
  Rig.create({ sky: { ...PHYSICAL, atmosphere: VOID, quality: LEAN, plugins, ...sky } });

test("light from space adds up, and lights a matte surface unless it is the backdrop's alone", async () => {
  const plugins = [
    glow("red", "0.2, 0.0, 0.0"),
    glow("green", "0.0, 0.4, 0.0"),
    glow("blue", "0.0, 0.0, 0.6", "backdropRadiance"),
  ];
  const rig = await rigWith(plugins);
  rig.sky.setSun({ elevation: -2, azimuth: 180 });
  expect(rig.sky.red).toBe(plugins[0]);
  const scale = (await rig.look(60).draw()).center[0] / 0.2;
  expect(relativeError((await rig.draw()).center, [0.2 * scale, 0.4 * scale, 0.6 * scale])).toBeLessThan(0.01);

  rig.look(-90).card(1, rig.matte());
  const [red, green, blue] = (await rig.draw()).center;
  expect(relativeError([red / scale, green / scale], [0.2, 0.4])).toBeLessThan(0.06);
  expect(blue / scale).toBeLessThan(0.01);
});

test.each(["nearMedium", "airMedium"])("two plugins in %s are one medium of both, in either order", async (slot) => {
  const pair = () => [murk("dust", slot, 0.01, "1.0, 0.0, 0.0"), murk("smoke", slot, 0.03, "0.0, 1.0, 0.0")];
  for (const plugins of [pair(), pair().reverse()]) {
    const rig = await rigWith(plugins);
    rig.sky.setSun({ elevation: 80, azimuth: 0 });
    const { inScatter, transmittance } = await rig.transferTo(rig.card(25));
    const opacity = 1 - 1 / Math.E;
    expect(relativeError(transmittance, [1, 1, 1].fill(1 / Math.E))).toBeLessThan(0.01);
    expect(inScatter).toEqual([0.25 * opacity, 0.75 * opacity, 0].map((value) => expect.closeTo(value, 2)));
  }
});

test.each(["nearMedium", "farMedium", "airMedium"])(
  "media with spans in %s lie in order along the ray",
  async (slot) => {
    const media = [
      [murk, 0.01, [1, 0, 0], [0, Infinity]],
      [slab, 0.05, [0, 1, 0], [40, 60]],
      [slab, 0.04, [0, 0, 1], [0, 20]],
    ];
    const marchedTo = (meters) => {
      const inScatter = [0, 0, 0];
      let left = 1;
      for (let along = 0.005; along < meters; along += 0.01)
        for (const [, extinction, color, [start, end]] of media) {
          if (along < start || along > end) continue;
          inScatter[color.indexOf(1)] += left * extinction * 0.01;
          left *= 1 - extinction * 0.01;
        }
      return { inScatter, left };
    };
    const plugins = media.map(([make, extinction, color, span], i) =>
      make(`m${i}`, slot, extinction, color.join(), span),
    );
    const rig = await rigWith(slot === "farMedium" ? plugins.reverse() : plugins);
    rig.sky.setSun({ elevation: 80, azimuth: 0 });
    const card = rig.card(1);
    for (const meters of [10, 30, 50, 100]) {
      const { inScatter, transmittance } = await rig.transferTo(card.moveTo(meters));
      const exact = marchedTo(meters);
      expect([...inScatter, transmittance[1]]).toEqual(
        [...exact.inScatter, exact.left].map((x) => expect.closeTo(x, 2)),
      );
    }
  },
);

test("a far medium that stands at a distance is seen through the air before it", async () => {
  const wall = filling(
    "wall",
    "farMedium",
    "fn mine(ray: Ray) -> Transfer { return standingAt(ray, 50.0, Transfer(vec3f(0.0), vec3f(0.0, 1.0, 0.0))); }",
  );
  const rig = await rigWith([murk("dust", "airMedium", 0.01, "1.0, 0.0, 0.0"), wall]);
  rig.sky.setSun({ elevation: 80, azimuth: 0 });
  rig.card(200);
  const left = Math.exp(-0.5);
  expect((await rig.draw()).center).toEqual([1 - left, left, 0].map((value) => expect.closeTo(value, 2)));
});

test("a colored medium keeps its color in the sky, also where that is read from the sky buffer", async () => {
  const tint = filling(
    "tint",
    "nearMedium",
    "fn mine(ray: Ray) -> Transfer { return Transfer(vec3f(0.8, 0.4, 0.1), vec3f(0.0)); }",
  );
  const rig = await rigWith([glow("white", "1.0"), tint]);
  rig.sky.setSun({ elevation: 50, azimuth: 180 });
  expect(relativeError((await rig.look(40).draw()).center, [0.8, 0.4, 0.1])).toBeLessThan(0.01);
});

test("shadows multiply the key light, and surface changes follow one another", async () => {
  const shade = (name, slot) => filling(name, slot, "fn mine(place: Place) -> vec3f { return vec3f(0.5, 1.0, 1.0); }");
  const paint = (name, albedo) =>
    filling(name, "surface", `fn mine(given: Surface) -> Surface { var s = given; s.albedo = ${albedo}; return s; }`);
  const groundUnder = async (plugins) => {
    const rig = await rigWith(plugins, { precipitation: false });
    rig.sky.setSun({ elevation: 60, azimuth: 0 });
    CreateGround("ground", { width: 9, height: 9 }, rig.scene).material = rig.matte();
    return (await rig.look(-90).draw()).center;
  };
  const bare = await groundUnder([]);
  const changed = await groundUnder([
    shade("a", "farShadow"),
    shade("b", "nearShadow"),
    paint("c", "vec3f(1.0, 0.6, 0.2)"),
    paint("d", "s.albedo.rbg"),
  ]);
  expect(relativeError(changed, [0.25 * bare[0], 0.2 * bare[1], 0.6 * bare[2]])).toBeLessThan(0.03);
});

test("a change of uniforms that nobody announces still reaches the environment light", async () => {
  const plugin = filling("dial", "spaceRadiance", "fn mine(d: vec3f) -> vec3f { return vec3f(welkin.dial.level); }", {
    uniforms: { level: "f32" },
  });
  let uniforms;
  plugin.attach = (frame) => void ({ uniforms } = frame.dataOf(plugin.lookup));
  const rig = await rigWith([plugin]);
  rig.sky.setSun({ elevation: 90, azimuth: 0 });
  rig.look(-90).card(1, rig.matte());
  const before = (await rig.draw(20)).center[1];
  uniforms.set("level", 1);
  expect(Math.abs((await rig.draw(60)).center[1] - before - 1)).toBeLessThan(0.07);
});

test("two scenes on one engine each get their own plugins in their materials", async () => {
  const rig = await rigWith([murk("dust", "nearMedium", 1, "1.0, 0.0, 0.0")]);
  rig.card(50);
  const other = Object.assign(new Rig(), rig, { scene: new Scene(rig.engine) });
  other.scene.imageProcessingConfiguration.applyByPostProcess = true;
  other.camera = new rig.camera.constructor("camera", rig.camera.position.clone(), other.scene);
  other.card(50);
  await createSky(other.scene, {
    ...PHYSICAL,
    quality: LEAN,
    plugins: [murk("smoke", "nearMedium", 1, "0.0, 0.0, 1.0")],
  });
  const strongest = async (each) => (({ center }) => center.indexOf(Math.max(...center)))(await each.draw());
  expect([await strongest(rig), await strongest(other), await strongest(rig)]).toEqual([0, 2, 0]);
});
