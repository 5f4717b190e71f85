export * from "@welkin/plugin";
