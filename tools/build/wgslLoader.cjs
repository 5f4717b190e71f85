// Webpack's loader for `.wgsl` files. What is not built for development gets its shaders as they ship.

const wgslToModule = require("./wgsl.cjs");

module.exports = function load(source) {
  return wgslToModule(source, { path: this.resourcePath, isShipped: this.mode !== "development" });
};
