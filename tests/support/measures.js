export * from "../../tools/measure/measures.ts";
