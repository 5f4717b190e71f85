export * from "@welkin/nodes";
