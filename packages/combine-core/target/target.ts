import type { RuleFile } from "../runtime/options.ts";
import type { Parameter, Role, Strategy } from "./vocabulary.ts";

/** A machine, as plain data. See docs/adding_a_target.md. */
export interface Target {
  name: string;
  summary: string;
  /** What the triples of this machine start with. Empty if it suits every triple. */
  architectures: readonly string[];
  /** A function is for this target if its triple fits and one of these holds. */
  detect: readonly ProcessorCondition[];
  /** How the features in `detect` and `variants` follow from others. Without it, each stands alone. */
  implies?: Implications;
  parameters: TargetParameters;
  /** Larger patterns are tried first, then earlier ones. A target with no instructions shapes nothing. */
  instructions: readonly Instruction[];
  /** How listings write an address: `8(a)`, `[a + 4*i + 8]` (the default) or `[a, i, lsl #2]`. */
  addressSyntax?: "parentheses" | "sum" | "list";
  /** The ways in which code is shaped. The default is all of them, with `ShiftAdds` only under `SearchesSums`. */
  strategies?: readonly (keyof typeof Strategy)[];
  /** Tried while shaping. A rewrite is kept only if it is cheaper. */
  rules?: readonly RuleFile[];
  /** Differences between processors. The first that holds for a function applies, also when the target is forced. */
  variants?: readonly TargetVariant[];
  /** Optional parts of the machine. All that hold apply, after the variant and in order. */
  extensions?: readonly TargetVariant[];
  /** Set in a target that detection gives: which of the variants it has applied, counted from 1. */
  appliedVariant?: number;
  /** The same, if it has applied an extension. */
  isExtended?: boolean;
}

/** The least and the most bytes. Which it is depends on the registers and constants that an instruction gets. */
export type ByteRange = readonly [least: number, most: number];

export type TargetParameters = { [Name in Exclude<keyof typeof Parameter, "Size" | "Strategies">]?: number };

/** For a feature, those that it directly includes and needs, as in `{ avx2: ["avx"] }`. It has no cycles. */
export type Implications = Readonly<Record<string, readonly string[]>>;

/** Holds if any of its parts does. An empty condition always holds. */
export interface ProcessorCondition {
  /** All of these are on in `target-features`. */
  features?: readonly string[];
  /** `target-cpu` is one of these, and none of `features` is turned off. */
  cpus?: readonly string[];
  /** `tune-cpu`, or without it `target-cpu`, is one of these. */
  tunings?: readonly string[];
  /** It lets integer code use floats, so whatever the rest says, it does not hold under `noimplicitfloat`. */
  addsFloats?: boolean;
}

export interface TargetVariant {
  when: readonly ProcessorCondition[];
  parameters?: TargetParameters;
  /** Tried before the target's own. */
  instructions?: readonly Instruction[];
}

/** One way to compute something. It has a `match`, a `role` or both. */
export interface Instruction {
  /** A pattern such as `(add (shl x, 2), y)` or `(and x, C:s12)`. */
  match?: string;
  /** The purpose for which code asks for it. Its operands are then called `x`, `y`, `z` and `w`. */
  role?: Exclude<keyof typeof Role, "Size">;
  /**
   * Such as `i32 i64`, `v4f32`, or `vi16` for every vector of `i16` that fits a register. They constrain the result;
   * of a store, compare, reduction, extract or overflow test, the first operand. Left out, any type matches without being split.
   */
  types?: string;
  /** Assembly, with `;` between instructions, `$` for the result and `{bits}` for the lane width. Empty if free. */
  emit: string;
  /** In instructions. The default is the number that `emit` has. */
  cost?: number;
  /** In cycles. The default is the number of instructions that `emit` has. */
  latency?: number;
  /** Its length, with any constant that it keeps in memory. Without it, the length could be anything. */
  bytes?: ByteRange;
  /** It applies only if nothing else uses the values inside the pattern. That always holds for loads. */
  oneUse?: boolean;
  /** It is tried before all that do not say so, larger ones too. */
  overrides?: boolean;
  /** The code generator does something of about this cost, not exactly this. */
  estimate?: boolean;
}

/** A description that cannot be compiled. */
export class TargetError extends Error {
  override name = "TargetError";
}
