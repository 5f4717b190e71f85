export * from "@welkin/metar";
