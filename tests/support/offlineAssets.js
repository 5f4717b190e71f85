// OpenPBR would download its blue noise. It gets one black pixel.
import { Tools } from "@babylonjs/core/Misc/tools.js";
import { Picture } from "../../tools/headless/picture.ts";

const PIXEL = `data:image/png;base64,${new Picture(1, 1).toPng().toString("base64")}`;
Tools.GetAssetUrl = () => PIXEL;
