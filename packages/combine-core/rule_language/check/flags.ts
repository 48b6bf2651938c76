import { allowedFlags, FLAG_KEYWORDS, Flag, Op, opName } from "@dagfold/ir";
import { RuleError } from "../rule_error.ts";
import type { FlagSyntax } from "../syntax/tree.ts";

/** `flags?` carries whatever an instruction can have. */
export const flagKeywords: ReadonlyMap<string, number> = new Map([...FLAG_KEYWORDS, ["flags", Flag.Keywords]]);

/** The flags that a keyword gives `op`. Carrying a flag that it cannot have is no error, so that one rule fits many opcodes. */
export function checkFlag(op: Op, { keyword, carried, offset }: FlagSyntax): number {
  const flags = flagKeywords.get(keyword) ?? 0;
  const allowed = op === Op.VectorReverse ? 0 : allowedFlags(op);
  if (carried) return flags & (keyword === "flags" ? flagsAtEveryType(op) : allowed);
  if (keyword === "flags") throw new RuleError("write `flags?` to carry all flags", offset);
  if (flags & ~allowed) throw new RuleError(`\`${opName(op)}\` cannot have \`${keyword}\``, offset);
  return flags;
}

/** A select has flags only if it is of floats, and in a rule a reversal has none. */
export function flagsAtEveryType(op: Op): number {
  return op === Op.Select || op === Op.VectorReverse ? 0 : allowedFlags(op);
}

export function singleFlags(flags: number): number[] {
  const list: number[] = [];
  for (let rest = flags; rest !== 0; rest &= rest - 1) list.push(rest & -rest);
  return list;
}
