// For tests and the fuzzer: damaged copies of valid modules, and what must hold for each.

import { formatInstruction, type Module, parseModule, SourceError, State } from "../mod.ts";
import { renewAll, reprintAll, rewrite } from "./row_editor.ts";

const TOKEN = /\s+|[%@!#$]?"[^"]*"|[%@!#$]?[-\w.]+:?|./gs;
// biome-ignore format: a table
const AWKWARD = [
  "0", "-1", "4294967296", "99999999999999999999999", "i1", "i65", "i8388608", "i0", "void", "label", "token", "metadata",
  "ptr", "*", "{}", "[0 x i8]", "<1 x i1>", "<1048576 x i8>", "undef", "zeroinitializer", "none", "%0", '%""', "!0", '"',
  "/*", ";", "\r", "\0", "\xff", "...", "0xK", "1.", "{", "}", "(", ")", ",",
];

/** A seeded source of mutants. Seeds are strings of bytes. */
export class Mutator {
  private readonly seeds: string[];
  private state: number;

  constructor(seeds: string[], seed: number) {
    this.seeds = seeds.map((text) => text.replace(/^;.*\n/gm, ""));
    this.state = seed;
  }

  next(): Uint8Array {
    const tokens = this.tokensOfSeed();
    do this.mutate(tokens);
    while (this.below(3) === 0);
    return Buffer.from(tokens.join(""), "latin1");
  }

  private tokensOfSeed(): string[] {
    return this.pick(this.seeds).match(TOKEN) ?? [""];
  }

  private mutate(tokens: string[]): void {
    const at = this.below(tokens.length);
    const donor = this.below(2) === 0 ? tokens : this.tokensOfSeed();
    const from = this.below(donor.length);
    const length = 1 + this.below(this.below(2) === 0 ? 2 : 24);
    const choice = this.below(16);
    if (choice === 0) tokens.length = at + 1;
    else if (choice === 1) tokens[at] = String.fromCharCode(this.below(256));
    else if (choice < 4) tokens.splice(at, length);
    else if (choice < 6) tokens.splice(at, 0, ...donor.slice(from, from + length));
    else if (choice < 9) tokens[at] = this.pick(AWKWARD);
    else {
      // A token of the same kind gets furthest into the parser.
      const kind = (token = ""): string =>
        token
          .slice(0, 1)
          .replace(/[a-hj-z]/, "a")
          .replace(/\d/, "0");
      const wanted = kind(tokens[at]);
      tokens[at] = donor.find((token, index) => index >= from && kind(token) === wanted) ?? "";
    }
  }

  private below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  private pick<T>(items: T[]): T {
    return items[this.below(items.length)];
  }
}

/** Throws unless `source` is refused with a `SourceError`, or is accepted and still is once printed anew. */
export function checkMutant(source: Uint8Array): "accepted" | "refused" {
  let module: Module;
  try {
    module = parseWholly(source);
    for (const global of module.globals) {
      module.initializer(global);
      module.readConstantBytes(global, { offset: 1, length: 4 });
      if (global.kind === "function") module.functionAttributes(global);
    }
  } catch (error) {
    if (error instanceof SourceError) return "refused";
    throw error;
  }
  parseWholly(rewrite(module, renewAll));
  parseWholly(
    rewrite(module, (editor) => {
      reprintAll(editor);
      for (const node of editor.body.instructions()) {
        editor.mark(node, State.Stripped);
        module.callAttributes(editor.body, node);
        module.metadataOf(editor.body, node);
        formatInstruction(editor.body, node);
      }
    }),
  );
  return "accepted";
}

export function parseWholly(source: string | Uint8Array): Module {
  const module = parseModule(source);
  for (const definition of module.functions) module.parseBody(definition);
  return module;
}
