/**
 * The released names that a module lacks. `names` gives each one's kind: "function", or a class's public members. Fields
 * show only on an instance, so each class is constructed; a node block needs a name for that.
 */
export function missingFrom(module, names) {
  return Object.entries(names).flatMap(([name, members]) => {
    if (typeof module[name] !== "function") return [name];
    if (members === "function") return [];
    const instance = name.endsWith("Block") ? new module[name](name) : new module[name]();
    return members.filter((member) => !(member in instance)).map((member) => `${name}.${member}`);
  });
}
