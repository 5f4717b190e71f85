// This closes the rigs after each test.
import "./rig.js";

export * from "../../tools/measure/cover.js";
