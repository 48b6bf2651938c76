// Writes the left side of a rule as instructions, with constants that satisfy its condition.

import {
  expressionsOf,
  isTypedGep,
  type Operation,
  operationsOf,
  type Rule,
  type Term,
  termsOf,
  type Variant,
} from "@dagfold/combine-core";
import { flagKeywords, intrinsicOf, isCommutativeOp, isCompareOp, Op, returnsPair, swapPredicate } from "@dagfold/ir";
import { bitLength } from "../../interpreter/float_format.ts";
import { findTrials } from "../../interpreter/rules/find_trials.ts";
import { assignTypes } from "../../interpreter/rules/lane_types.ts";
import type { Trial } from "../../interpreter/rules/trial.ts";
import type { Shape } from "../../interpreter/shape.ts";
import { POISON } from "../../rules/lanes/layout.ts";
import { lanesIn, type Sketch, type SketchOptions, sketchesOf } from "../../rules/lanes/sketch.ts";
import type { FunctionBuilder, Statement } from "./builder.ts";
import { constantOf, integerType, laneText, type Operand, splatOf, type Type, typed, typeOf } from "./types.ts";

export interface PatternStyle {
  /** 0 for scalars. */
  lanes: number;
  /** Whether to exchange the operands of the next operation that allows it. */
  commutes(): boolean;
  /** Whether to give the next inner operation another use. */
  isShared(): boolean;
  /** Flags to add to those that the rule requires. */
  extraFlags(operation: Operation, type: Type): number;
  /** The constant that stands for a splat of `bits`. */
  constant(type: Type, bits: bigint): Operand;
  /** The operand for a free value. If the condition asks about it, `near` is a value that gives the right answers. */
  value(type: Type, near: bigint | undefined): Operand;
}

const floatClasses = ["snan", "qnan", "ninf", "nnorm", "nsub", "nzero", "pzero", "psub", "pnorm", "pinf"];

/** Attributes that keep a value close to `bits`, without making it a constant. */
export function attributesNear(bits: bigint | undefined, lane: Shape): string {
  if (bits === undefined) return "";
  const { float } = lane;
  if (float) return `noundef nofpclass(${floatClasses.filter((_, index) => index !== float.classOf(bits)).join(" ")}) `;
  if (lane.isPointer) return bits === 0n ? "noundef " : "noundef nonnull ";
  if (lane.bits === 1) return "noundef ";
  return `noundef range(${lane.text} ${laneText(bits & ~1n, lane)}, ${laneText((bits | 1n) + 1n, lane)}) `;
}

export interface Match extends Sketch {
  trial: Trial;
}

/** Lane counts, masks, types and constants to which the variant applies. */
export function findMatch(
  variant: Variant,
  options: SketchOptions & { assign(variant: Variant): Shape[][] },
): Match | undefined {
  for (const sketch of sketchesOf(variant, options)) {
    const [trial] = findTrials(sketch.standIn, options.assign(sketch.standIn), options.random);
    if (trial) return { ...sketch, trial };
  }
  return undefined;
}

export function writePattern(
  builder: FunctionBuilder,
  { variant, layout, trial }: Match,
  style: PatternStyle,
): Operand {
  const { shapes } = trial.instance;
  const named = new Map(operationsOf(variant.pattern).map((operation) => [operation.name, operation]));
  const asked = expressionsOf(variant).flatMap((node) =>
    node.kind === "fact" ? node.operands.flatMap((operand) => termsOf(operand.term ?? operand)) : [],
  );
  const written = new Map<Term | string, Operand>();

  const writeOperation = (term: Operation, type: Type): Operand => {
    const { op, member } = term;
    const operands = term.operands.map(write);
    const swaps = (isCommutativeOp(op) || isCompareOp(op)) && style.commutes();
    if (swaps) operands.splice(0, 2, operands[1], operands[0]);
    if (returnsPair(op)) {
      const other = { O: integerType(1, type.lanes), F: integerType(32, type.lanes) }[intrinsicOf(op).signature[0]];
      return builder.pair(op, { operands, second: member === 1 ? type : (other ?? type), members: [member] })[0];
    }
    const flags = trial.flagsOf(term) | style.extraFlags(term, type);
    if (isTypedGep(term)) {
      const [base, index, size] = operands;
      const keywords = flagKeywords(op, flags).join(" ");
      return builder.emit(type, `getelementptr ${keywords} [${size.text} x i8], ${typed(base)}, ${typed(index)}`);
    }
    return builder.instruction({
      op,
      type,
      operands,
      flags,
      predicate: swaps ? swapPredicate(term.predicate) : term.predicate,
    });
  };
  const create = (term: Term): Operand => {
    const type = typeOf(shapes[term.type], lanesIn({ layout }, term, style.lanes));
    switch (term.kind) {
      case "value": {
        const operation = named.get(term.name);
        if (operation) return write(operation);
        const isAsked = asked.some((each) => each.kind === "value" && each.name === term.name);
        return style.value(type, isAsked ? (trial.inputs.get(term.name) as bigint) : undefined);
      }
      case "expression": {
        const entry = (lane: number): string => String(layout?.numberIn(term, lane)).replace(String(POISON), "poison");
        if (term.role) return constantOf(type, entry);
        const bits = trial.evaluate(term.expression);
        // A scalar among vectors may be an immediate argument, which must stay as it is.
        return term.shape === 0 ? constantOf(type, () => laneText(bits, type.lane)) : style.constant(type, bits);
      }
      case "operation": {
        const value = writeOperation(term, type);
        if (term !== variant.pattern && style.isShared()) builder.observe(value);
        return value;
      }
      default:
        return { type, text: term.kind === "null" ? "zeroinitializer" : term.kind };
    }
  };
  const write = (term: Term): Operand => {
    const key = term.kind === "value" ? term.name : term;
    if (!written.has(key)) written.set(key, create(term));
    return written.get(key) as Operand;
  };
  return write(variant.pattern);
}

/** A value of which the analyses know the zeros, the ones or the sign bits that `bits` has. */
function withKnownBits(builder: FunctionBuilder, type: Type, bits: bigint): Operand {
  const signBits =
    type.lane.bits - bitLength(BigInt.asIntN(type.lane.bits, bits) < 0n ? BigInt.asUintN(type.lane.bits, ~bits) : bits);
  const op = builder.random.pick([Op.And, Op.And, Op.Or, Op.AShr]);
  const operands = [builder.variable(type), splatOf(type, op === Op.AShr ? signBits - 1 : bits)];
  return builder.instruction({ op, type, operands, flags: 0 });
}

/** The left side of one of the rules, or a near miss, on values that the function already has. */
export function ruleStatement(rules: readonly Rule[]): Statement {
  return (builder) => {
    const { random, palette } = builder;
    const variant = random.pick(random.pick(rules).variants);
    const own = [1, ...palette.integers.map(({ bits }) => bits)];
    const assign = (scalar: Variant) => {
      const among = (widths: number[]) => assignTypes(scalar, { widths, pointerWidths: [64] }, random);
      const preferred = among(own.slice(builder.oneIn(6) ? 0 : 1));
      return preferred.length > 0 ? preferred : among([...own, 8, 16, 32, 64]);
    };
    const match = findMatch(variant, { random, assign, lanes: Math.max(2, ...palette.laneCounts), hasPoison: true });
    if (!match) return;
    writePattern(builder, match, {
      lanes: random.pick(palette.laneCounts),
      commutes: () => builder.oneIn(2),
      isShared: () => builder.oneIn(8),
      extraFlags: ({ op }, type) => (builder.oneIn(2) ? builder.someFlags(op, type) : 0),
      constant: (type, bits) => {
        if (builder.oneIn(10)) return builder.constant(type);
        const hole = type.lanes > 1 && builder.oneIn(3) ? random.below(type.lanes) : -1;
        return constantOf(type, (lane) =>
          lane === hole ? random.pick(["poison", "undef"]) : laneText(bits, type.lane),
        );
      },
      value: (type, near) => {
        if (near === undefined || builder.oneIn(5))
          return builder.oneIn(3) ? builder.parameter(type) : builder.value(type, 16);
        const isInteger = !type.lane.float && !type.lane.isPointer;
        if (!isInteger || builder.oneIn(3)) return builder.parameter(type, attributesNear(near, type.lane));
        return withKnownBits(builder, type, near);
      },
    });
  };
}
