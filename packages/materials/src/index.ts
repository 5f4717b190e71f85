export { attachMaterials } from "./attachMaterials.ts";
