// A table that rewrites nothing. Wherever it finds a rule's instructions, it reports which of the rule's tests fails.
import { flagKeywords, opName } from "@dagfold/ir";
import type { Operation, Rule, Term } from "../ast.ts";
import { ruleLimits } from "../limits.ts";
import { conjunctsOf } from "../walk.ts";
import { tableOf } from "./compile.ts";
import { Step } from "./format.ts";
import { compileLeaf, type Leaf } from "./leaf.ts";

export interface Obstacle {
  kind: "flag" | "type" | "constant" | "condition" | "check" | "cost" | "rewrite";
  /** A sentence with no full stop. */
  reason: string;
}

export class Probe {
  readonly table: Int32Array;
  /** How many instructions deep the left side is. */
  readonly depth: number;
  private readonly leaves: Leaf[];

  constructor({ variants }: Rule) {
    this.leaves = variants.map(compileLeaf);
    this.depth = Math.max(...variants.map(({ pattern }) => depthOf(pattern)));
    this.table = tableOf(
      this.leaves.map((leaf, variant) => ({
        ...leaf,
        steps: [[Step.Report, leaf.slots.terms.length, variant], ...leaf.steps],
      })),
    );
  }

  /** The slots that hold the instructions of a variant's left side, users first. */
  instructionSlots(variant: number): number[] {
    return [...this.leaves[variant].slots.operands.keys()];
  }

  /** What it means that a variant has passed just so many steps. Undefined if those are all, or if `passed` is -1. */
  obstacleAfter(variant: number, passed: number, flagsInSlot: (slot: number) => number): Obstacle | undefined {
    const { steps, slots } = this.leaves[variant];
    if (passed < 0 || passed === steps.length) return undefined;
    const { condition, spellings } = slots.variant;
    const conjunct = condition && conjunctsOf(condition).at(passed - steps.length);
    if (conjunct) return { kind: "condition", reason: `\`${spellings?.get(conjunct)}\` is not known to hold` };
    const [step, slot] = steps[passed];
    const user = [...slots.operands].find(([, operands]) => operands.includes(slot))?.[0] ?? 0;
    const constant = `the constant of the \`${opName((slots.terms[user] as Operation).op)}\``;
    switch (step) {
      case Step.HasFlags: {
        const { op, flags } = slots.terms[slot] as Operation;
        const lacking = flagKeywords(op, flags & ~flagsInSlot(slot)).join(" ");
        return { kind: "flag", reason: `the \`${opName(op)}\` lacks \`${lacking}\`` };
      }
      case Step.Equals:
        return { kind: "constant", reason: `${constant} is not the one in the pattern` };
      case Step.HasNoUndefLane:
        return { kind: "constant", reason: `${constant} is undef in some lane` };
      case Step.IsMask:
        return {
          kind: "constant",
          reason: `the mask has an \`undef\` lane, or more than ${ruleLimits.maskLanes} lanes`,
        };
      case Step.HasLaneIndex:
        return { kind: "constant", reason: "the index is not a constant that names a lane" };
      case Step.IsUniform:
        return { kind: "constant", reason: "a constant differs from lane to lane" };
      case Step.Ask:
        return { kind: "constant", reason: "a constant that a fact is asked about has no value" };
      case Step.HasRelease:
        return { kind: "type", reason: `the result needs LLVM ${slot}, and nothing shows that the input is that new` };
      case Step.HasLayout:
        return { kind: "type", reason: "the module has no data layout to give the byte order" };
      case Step.MayMakeVectors:
        return { kind: "cost", reason: "the function is scalarized, and the result has vector instructions" };
      case Step.IsPlainFloat:
        return { kind: "type", reason: "its floats are strict, flush denormals, or are `ppc_fp128`" };
      default:
        return { kind: "type", reason: "the types do not fit the rule" };
    }
  }
}

function depthOf(term: Term): number {
  return term.kind === "operation" ? 1 + Math.max(...term.operands.map(depthOf)) : 0;
}
