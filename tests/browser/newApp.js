// Runs the code that the playground exports, with nothing of the playground's.
import "./newApp.html";

window.run = async (code) => {
  const modules = {
    "@babylonjs/core": await import("@babylonjs/core"),
    "babylon-welkin": await import("babylon-welkin"),
    "babylon-welkin/stars": await import("babylon-welkin/stars"),
  };
  const body = code.replace(/^import (.*) from (".*");$/gm, "const $1 = modules[$2];");
  window.sky = await new Function("modules", `return (async () => {${body}; return sky})()`)(modules);
};
