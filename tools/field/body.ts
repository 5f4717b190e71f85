// The lines of one TypeScript function, as they are written.

import { mapScalars, type Scalar, type Value } from "./values.ts";

interface Line {
  readonly code: string;
  /** The variable that the line declares or assigns. `code` is then its new value. */
  readonly writes?: string;
}

export class Body {
  /** The resources that it reads, itself or through a call. */
  readonly resources = new Set<string>();
  private lines: Line[] = [];
  private readonly names: Set<string>;
  private readonly constants = new Set<string>();

  constructor(reserved: Iterable<string>) {
    this.names = new Set(reserved);
  }

  write(code: string): void {
    this.lines.push({ code });
  }

  /** A name that nothing else in the function has, so that no scope needs to be tracked. */
  claim(wish: string): string {
    let name = wish;
    for (let count = 2; this.names.has(name); count++) name = wish + count;
    this.names.add(name);
    return name;
  }

  /** New variables, one for each number in a value. */
  declare(value: Value, name: string): Value {
    return mapScalars(value, ({ kind, code }, path) => {
      const writes = this.claim([name, ...path].join("_"));
      this.lines.push({ code, writes });
      return { kind: kind === "int" ? "i32" : kind, code: writes };
    });
  }

  /** A value as it is now, in constants. What is constant already takes no new one. */
  hold(value: Value, name: string): Value {
    return mapScalars(value, (scalar, path) => {
      const bare = scalar.code.replace(/^\(+(\w+)\)+$/, "$1");
      if (scalar.known !== undefined || this.constants.has(bare)) return scalar;
      const held = this.declare(scalar, [name, ...path].join("_")) as Scalar;
      this.constants.add(held.code);
      return held;
    });
  }

  assign(variable: Scalar, value: Scalar): void {
    this.lines.push({ code: value.code, writes: variable.code });
  }

  /** Takes back the lines that some work writes. */
  capture(work: () => void): Line[] {
    const start = this.lines.length;
    work();
    return this.lines.splice(start);
  }

  /** The code, without the variables that nothing reads, such as a texel's unused channels. */
  toString(): string {
    const isRead = (name: string): boolean =>
      this.lines.some(({ code, writes }) => writes !== name && new RegExp(`(?<![.\\w])${name}\\b`).test(code));
    for (let count = Infinity; count > this.lines.length;) {
      count = this.lines.length;
      this.lines = this.lines.filter(({ writes }) => !writes || isRead(writes));
    }
    const written = this.lines.map(({ writes }) => writes);
    const statements = this.lines.map(({ code, writes }, index) => {
      if (!writes) return code;
      const keyword = written.indexOf(writes) < index ? "" : written.lastIndexOf(writes) > index ? "let" : "const";
      return `${keyword} ${writes} = ${code};`;
    });
    return statements.join("\n");
  }
}
