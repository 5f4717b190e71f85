export * from "@welkin/bake";
