import { Observable } from "@babylonjs/core/Misc/observable.js";
import { Handle } from "./handle.ts";
import { Roster } from "./roster.ts";

class Named extends Handle {
  constructor(roster, name, owner = makeOwner(), isSole = false) {
    super(roster, owner, {}, {}, "named", isSole);
    this.name = name;
  }
}

const makeOwner = () => ({ onDisposeObservable: new Observable() });
const namesIn = (roster) => roster.list.map(({ name }) => name).join("");

test("handles stay oldest first wherever one leaves, and a second dispose removes no other", () => {
  const roster = new Roster();
  const [a, , c] = [..."abcd"].map((name) => new Named(roster, name));
  for (const handle of [c, c, a, a]) handle.dispose();
  new Named(roster, "e");
  expect([namesIn(roster), roster.size]).toEqual(["bde", 3]);
});

test("an owner's handles go with it, and one that is disposed stops listening", () => {
  const [roster, owner] = [new Roster(), makeOwner()];
  new Named(roster, "a", owner).dispose();
  expect(owner.onDisposeObservable.hasObservers()).toBe(false);
  for (const name of "bc") new Named(roster, name, owner);
  new Named(roster, "d");
  expect(namesIn(roster)).toBe("bcd");
  owner.onDisposeObservable.notifyObservers();
  expect(namesIn(roster)).toBe("d");
});

test("a sole handle replaces its owner's earlier one, whose dispose then does nothing", () => {
  const [roster, owner] = [new Roster(), makeOwner()];
  const first = new Named(roster, "a", owner, true);
  new Named(roster, "b", makeOwner(), true);
  new Named(roster, "c", owner, true);
  first.dispose();
  expect(namesIn(roster)).toBe("bc");
  owner.onDisposeObservable.notifyObservers();
  expect(namesIn(roster)).toBe("b");
});

test("the list is one array until a handle joins or leaves, and an old list stays as it was", () => {
  const roster = new Roster();
  const first = new Named(roster, "a");
  const before = roster.list;
  expect(roster.list).toBe(before);
  first.dispose();
  new Named(roster, "b");
  expect([before, namesIn(roster)]).toEqual([[first], "b"]);
});
