import { spellName } from "../model/identifiers.ts";
import type { TypeTable } from "../model/type_table.ts";

/** An operand for a builder. */
export interface Value {
  /** A row of the builder's `types`. */
  readonly type: number;
  /** As it is written after its type. */
  readonly text: string;
}

/** A function of the module, which is also a pointer. */
export interface FunctionValue extends Value {
  /** Its function type. */
  readonly signature: number;
}

/** A basic block. */
export interface Label {
  readonly label: string;
}

export function typed(types: TypeTable, values: readonly Value[]): string {
  return values.map(({ type, text }) => `${types.format(type)} ${text}`).join(", ");
}

/** Hands out names that do not repeat, quoted where they need it. */
export class Namespace {
  private readonly taken = new Set<string>();
  private suffix = 0;

  claim(wanted: string): string {
    let name = wanted;
    while (name === "" || this.taken.has(name)) name = `${wanted}.${++this.suffix}`;
    this.taken.add(name);
    return spellName(new TextEncoder().encode(name));
  }
}
