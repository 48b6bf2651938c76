import type { ConditionalFlag, Operation, Term } from "../ast.ts";
import { isTypedGep } from "../lanes.ts";
import { conjunctsOf } from "../walk.ts";
import { expressionCode } from "./expression_code.ts";
import { Make, MoreFlags } from "./format.ts";
import { fixedTypeWord, operatorWord, type Slots } from "./slots.ts";

/** The words that build `term` as an operand of `user`. */
export function resultCode(term: Term, user: Term, slots: Slots): number[] {
  if (term.kind === "value") return [Make.Slot, slots.named(term.name)];
  if (term.kind === "expression" && term.role === "mask") return [Make.Mask, ...expressionCode(term.expression, slots)];
  const keepsType = term.type === user.type && term.shape === user.shape;
  const retype = keepsType ? [] : [Make.Retype, slots.typeWord(term.type), slots.withShape(term.shape)];
  switch (term.kind) {
    case "expression":
      return [...retype, Make.Constant, ...expressionCode(term.expression, slots)];
    case "operation":
      return [
        ...[...retype, Make.Operation, operatorWord(term), term.flags],
        ...[...moreFlagsCode(term.conditionalFlags, slots), MoreFlags.End, term.operands.length],
        ...term.operands.flatMap((operand) => resultCode(operand, term, slots)),
        ...(isTypedGep(term) ? elementCode(term, slots) : []),
      ];
    default:
      return [...retype, { poison: Make.Poison, undef: Make.Undef, null: Make.Null }[term.kind]];
  }
}

/** The element type that a new GEP has if that is of the right size. If not, it steps over an array of bytes. */
function elementCode({ element = { classes: ["integer"], bits: 8 }, operands }: Operation, slots: Slots): number[] {
  const size = operands[2].kind === "expression" ? operands[2].expression : undefined;
  const sizeSlot = size?.kind === "constant" ? slots.named(size.name) : -1;
  const [gep] =
    [...slots.operands].find(([slot, parts]) => isTypedGep(slots.terms[slot] as Operation) && parts[2] === sizeSlot) ??
    [];
  return gep === undefined ? [Make.NamedElement, fixedTypeWord(element)] : [Make.MatchedElement, gep];
}

/** Flags that are carried from the same slots share one entry. */
function moreFlagsCode(conditionalFlags: readonly ConditionalFlag[], slots: Slots): number[] {
  const words: number[] = [];
  const carried = new Map<string, { flags: number; sources: number[] }>();
  for (const { flag, condition } of conditionalFlags) {
    const sources = conjunctsOf(condition).map((test) =>
      test.kind === "flag" && test.flag === flag ? slots.named(test.node) : -1,
    );
    if (sources.includes(-1)) words.push(MoreFlags.Conditional, flag, ...expressionCode(condition, slots));
    else carried.set(sources.join(), { flags: flag | (carried.get(sources.join())?.flags ?? 0), sources });
  }
  for (const { flags, sources } of carried.values()) words.push(MoreFlags.Carried, flags, sources.length, ...sources);
  return words;
}
