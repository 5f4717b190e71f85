// This closes the rigs after each test.
import "./rig.js";

export * from "../../tools/measure/cloudReference.js";
export * from "../../tools/measure/ball.ts";
