const wgslToModule = require("./wgsl.cjs");

module.exports = { process: (source) => ({ code: wgslToModule(source) }) };
