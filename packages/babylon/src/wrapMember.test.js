import { readFileSync } from "node:fs";
import { expectOneMiss } from "../../../tests/support/warnings.js";
import { lease } from "./lease.ts";
import { misses, TESTED_VERSION } from "./misses.ts";
import { wrapMethod } from "./wrapMember.ts";

class Greeter {
  name = "world";
  greet(word) {
    return `${word} ${this.name}`;
  }
}

const append = (owner, text) =>
  wrapMethod(owner, "Greeter", "greet", "nothing is added", (proceed, parameters) => proceed(...parameters) + text);

test("a wrap keeps the receiver and the arguments, and leaves no property behind", () => {
  const greeter = new Greeter();
  const wrap = append(greeter, "!");
  expect(greeter.greet("hello")).toBe("hello world!");
  wrap.dispose();
  expect(Reflect.ownKeys(greeter)).toEqual(["name"]);
});

test("wraps can be disposed in the order in which they were made", () => {
  const greet = () => "own";
  const greeter = { greet };
  const [first, second] = [append(greeter, "1"), append(greeter, "2")];
  first.dispose();
  expect(greeter.greet()).toBe("own2");
  second.dispose();
  expect(greeter.greet).toBe(greet);
});

test("an app's own wrap on top of ours survives ours", () => {
  const greeter = new Greeter();
  const wrap = append(greeter, "!");
  const ours = greeter.greet.bind(greeter);
  greeter.greet = (word) => ours(word).toUpperCase();
  wrap.dispose();
  expect(greeter.greet("hello")).toBe("HELLO WORLD");
});

test("a leased change is made once, and lasts until its last holder lets go", () => {
  const greeter = new Greeter();
  const [first, second] = [0, 1].map(() => lease(greeter, () => append(greeter, "!")));
  first.dispose();
  first.dispose();
  expect(greeter.greet("hello")).toBe("hello world!");
  second.dispose();
  expect(greeter.greet("hello")).toBe("hello world");
});

test("a method that is not there is reported once and listed, and nothing is made up for it", async () => {
  const owner = {};
  await expectOneMiss("Greeter.greet", () => append(owner, "!"));
  expect(owner).toEqual({});
  expect(misses()).toEqual([
    { problem: expect.stringContaining("so nothing is added."), remedy: expect.stringContaining(TESTED_VERSION) },
  ]);
});

test("the version that a miss recommends is the one that the tests run on", () => {
  expect(TESTED_VERSION).toBe(JSON.parse(readFileSync("package.json", "utf8")).devDependencies["@babylonjs/core"]);
});
