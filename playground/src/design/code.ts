// A design as code for another app. It is both JavaScript and TypeScript.
import { GeospatialCamera } from "@babylonjs/core/Cameras/geospatialCamera.js";
import type { Volume } from "../scenes/volumes.ts";
import type { Session } from "../session.ts";
import { CLOUD_FORMS } from "./cloudForms.ts";
import type { Design, Picture } from "./design.ts";
import { hasCurves, TONE_MAPPINGS } from "./picture.ts";

/** Everything that the user typed passes through here, so it stays a string. */
const literal = (value: unknown): string => JSON.stringify(value);

const list = (numbers: readonly number[]): string => numbers.join(", ");

const fields = (values: object): string[] =>
  Object.entries(values).map(([key, value]) => `  ${key}: ${literal(value)},`);

/** Babylon's classes that the code may use. It imports those that it does. */
const CLASSES = [
  "Camera",
  "ColorCurves",
  "FreeCamera",
  "GeospatialCamera",
  "GeospatialClippingBehavior",
  "ImageProcessingConfiguration",
  "Scene",
  "TransformNode",
  "Vector3",
  "WebGPUEngine",
];

function engineLines(isGlobe: boolean): string[] {
  return [
    'const canvas = document.body.appendChild(document.createElement("canvas"));',
    'canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";',
    `const engine = new WebGPUEngine(canvas, { antialias: true${isGlobe ? ", useLargeWorldRendering: true" : ""} });`,
    "await engine.initAsync();",
    'addEventListener("resize", () => engine.resize());',
    "const scene = new Scene(engine);",
  ];
}

function cameraLines({ camera, setup, sky }: Session): string[] {
  const placed =
    camera instanceof GeospatialCamera
      ? [
          `const camera = new GeospatialCamera("camera", scene, { planetRadius: ${sky.globe!.radiusMeters} });`,
          `camera.limits.radiusMax = ${camera.limits.radiusMax};`,
          `camera.center = new Vector3(${list(camera.center.asArray())});`,
          ...(["radius", "yaw", "pitch"] as const).map((key) => `camera.${key} = ${camera[key]};`),
          "camera.addBehavior(new GeospatialClippingBehavior());",
        ]
      : [
          `const camera = new FreeCamera("camera", new Vector3(${list(camera.position.asArray())}), scene);`,
          `camera.rotation.set(${list(camera.rotation.asArray())});`,
        ];
  return [
    ...placed,
    `camera.fov = ${camera.fov};`,
    ...(setup.camera.isFovAcross ? ["camera.fovMode = Camera.FOVMODE_HORIZONTAL_FIXED;"] : []),
    "camera.attachControl();",
    "engine.runRenderLoop(() => scene.render());",
  ];
}

function pictureLines(picture: Picture): string[] {
  const { toneCurve, exposure, contrast, saturation, shadows } = picture;
  const curves = [
    "picture.colorCurves = new ColorCurves();",
    `picture.colorCurves.globalSaturation = ${saturation};`,
    `picture.colorCurves.shadowsExposure = ${shadows};`,
    "picture.colorCurvesEnabled = true;",
  ];
  return [
    "const picture = scene.imageProcessingConfiguration;",
    `picture.toneMappingEnabled = ${toneCurve !== "none"};`,
    ...(toneCurve === "none"
      ? []
      : [`picture.toneMappingType = ImageProcessingConfiguration.${TONE_MAPPINGS[toneCurve]};`]),
    `picture.exposure = ${exposure};`,
    `picture.contrast = ${contrast};`,
    ...(hasCurves(picture) ? curves : []),
  ];
}

/** A node in a variable, and the call that hangs something on it. */
function nodeLines(
  variable: string,
  name: string,
  transform: Record<string, readonly number[]>,
  call: string,
  options: object,
): string[] {
  return [
    `const ${variable} = new TransformNode(${literal(name)}, scene);`,
    ...Object.entries(transform).map(([key, value]) => `${variable}.${key}.set(${list(value)});`),
    `${call}({`,
    `  node: ${variable},`,
    ...fields(options),
    "});",
  ];
}

function volumeLines({ name, position, rotation = [0, 0, 0], scaling, fog }: Volume, index: number): string[] {
  return nodeLines(`volume${index + 1}`, name, { position, rotation, scaling }, "sky.fog.addVolume", fog);
}

function extrasParagraphs({ extras, hasRealStars }: Design): string[][] {
  const { bodies, clouds, room } = extras!;
  return [
    [...(hasRealStars ? ["await addStars(sky);"] : []), ...bodies.map((body) => `sky.addBody(${literal(body)});`)],
    ...clouds.map(({ form, position, sizeMeters: size, erosion }, i) =>
      nodeLines(`cloud${i + 1}`, form, { position, scaling: [size, size, size] }, "sky.clouds.addVolume", {
        shapes: CLOUD_FORMS[form],
        erosion,
      }),
    ),
    room
      ? nodeLines("room", "room", { position: room.position, scaling: room.scaling }, "sky.addInterior", {
          skyLight: room.skyLight,
        })
      : [],
  ];
}

/** A whole app has an engine and the camera too. Otherwise the code needs a `scene`. */
export function codeFor(design: Design, session: Session, isWholeApp: boolean): string {
  const isGlobe = Boolean(session.sky.globe);
  const paragraphs = [
    isWholeApp ? engineLines(isGlobe) : [],
    pictureLines(design.picture!),
    [
      `const sky = await createSky(scene${isGlobe ? ", { globe: true }" : ""});`,
      "sky.restore({",
      ...fields(design.sky!),
      "});",
    ],
    ...design.volumes!.map(volumeLines),
    ...extrasParagraphs(design),
    isWholeApp ? cameraLines(session) : [],
  ];
  const body = paragraphs.flatMap((lines) => lines.join("\n") || []).join("\n\n");
  const used = CLASSES.filter((name) => new RegExp(`\\b${name}[.(]`).test(body));
  return [
    ...(used.length > 0 ? [`import { ${used.join(", ")} } from "@babylonjs/core";`] : []),
    'import { createSky } from "babylon-welkin";',
    ...(design.hasRealStars ? ['import { addStars } from "babylon-welkin/stars";'] : []),
    "",
    body,
    "",
  ].join("\n");
}
