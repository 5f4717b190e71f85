import { Arena } from "./arena.ts";

function arenaOf(names) {
  const [arena, disposed] = [new Arena(), []];
  const named = (name) => ({ dispose: () => disposed.push(name) });
  return { arena, disposed, named, resources: [...names].map((name) => arena.own(named(name))) };
}

test("an arena disposes what is left of its resources once, the newest first", () => {
  const { arena, disposed, resources } = arenaOf("abcd");
  arena.free(resources[1]);
  arena.dispose();
  arena.dispose();
  expect(disposed.join("")).toBe("bdca");
});

test("freeing what an arena does not own makes it forget nothing", () => {
  const { arena, disposed, named } = arenaOf("ab");
  arena.free(named("x"));
  arena.dispose();
  expect(disposed.join("")).toBe("xba");
});
