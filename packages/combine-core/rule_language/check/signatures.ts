// The operand and result types of each opcode that a rule can name.

import { Family, isCompareOp, isReductionOp, Op, opName, opNamed, opsIn, returnsPair } from "@dagfold/ir";
import type { LaneType, Operator } from "../ast.ts";
import { RuleError } from "../rule_error.ts";
import { wrongOperandCount } from "../syntax/definitions.ts";
import type { ApplicationSyntax, Syntax } from "../syntax/tree.ts";
import { checkPredicate } from "./predicates.ts";
import {
  anyType,
  booleanType,
  floatType,
  integerType,
  numberType,
  pointerType,
  type TypeSolver,
} from "./type_solver.ts";

/** A letter is a type variable; equal letters are equal types. */
const letters: Record<string, LaneType> = {
  i: integerType,
  j: integerType,
  f: floatType,
  g: floatType,
  p: pointerType,
  n: numberType,
  m: numberType,
  a: anyType,
  c: { classes: ["integer", "pointer"] },
  e: { classes: ["integer", "float", "pointer"] },
  b: booleanType,
  w: { ...integerType, bits: 32 },
};

const integerReductions = opsIn(Family.IntegerReduction).map(opName);

/** Operands, `>`, the result, and then how the first operand's width relates to the result's. */
const signatureTable = {
  "ii>i": `add sub mul udiv sdiv urem srem shl lshr ashr and or xor umin umax smin smax uadd.sat sadd.sat usub.sat
    ssub.sat ushl.sat sshl.sat uadd.with.overflow sadd.with.overflow usub.with.overflow ssub.with.overflow
    umul.with.overflow smul.with.overflow`,
  "i>i": `ctpop bswap bitreverse ${integerReductions.join(" ")}`,
  "ib>i": "abs ctlz cttz",
  "iii>i": "fshl fshr",
  "ii>j": "ucmp scmp",
  "ff>f": `fadd fsub fmul fdiv frem copysign minnum maxnum minimum maximum minimumnum maximumnum pow atan2
    vector.reduce.fadd vector.reduce.fmul`,
  "f>f": `fneg fabs sqrt floor ceil ftrunc rint nearbyint round roundeven canonicalize sin cos tan asin acos atan sinh
    cosh tanh exp exp2 exp10 log log2 log10`,
  "fff>f": "fma fmuladd",
  "fi>f": "ldexp powi",
  "fw>b": "is.fpclass",
  "i>j wider": "trunc",
  "i>j narrower": "zext sext",
  "f>g wider": "fptrunc",
  "f>g narrower": "fpext",
  "f>i": "fptoui fptosi fptoui.sat fptosi.sat",
  "i>f": "uitofp sitofp",
  "p>i": "ptrtoint",
  "p>i same": "ptrtoaddr",
  "i>p": "inttoptr",
  "n>m": "reshape",
  "n>m same": "bitcast",
  "cc>b": "icmp",
  "ff>b": "fcmp",
  "baa>a": "select",
  "a>a": "freeze",
  "pi>p": "gep",
  "pii>p": "getelementptr",
  "ei>e": "extractelement",
  "eei>e": "insertelement",
  "eew>e": "shufflevector",
  "e>e": "vector.reverse",
};

const signatures = new Map(
  Object.entries(signatureTable).flatMap(([signature, names]) => names.split(/\s+/).map((name) => [name, signature])),
);

export const opcodeNames: readonly string[] = [...signatures.keys(), "extractvalue", "splat"];

/** The names that are not LLVM's, or that stand for the second form of an opcode. See `Operator.member`. */
const otherForms = new Map([
  ["gep", { op: Op.GetElementPtr, member: 0 }],
  ["getelementptr", { op: Op.GetElementPtr, member: 1 }],
  ["reshape", { op: Op.BitCast, member: 1 }],
]);

export interface Signature {
  /** A letter for each operand, then one for the result. */
  readonly variables: string;
  readonly laneTypes: readonly LaneType[];
  /** The first operand's width against the result's: `narrower`, `wider` or `same`. */
  readonly relation: string | undefined;
}

export function signatureOf(op: Op, member: number): Signature {
  const [name = opName(op)] = [...otherForms].find(([, form]) => form.op === op && form.member === member) ?? [];
  const text = signatures.get(name) ?? "";
  const [operands, result, relation] = text.split(/[> ]/);
  const variables = operands + (member === 1 && returnsPair(op) ? "b" : result);
  return { variables, laneTypes: [...variables].map((letter) => letters[letter]), relation };
}

export interface TypedApplication extends Operator {
  readonly type: number;
  readonly operands: readonly { readonly syntax: Syntax; readonly type: number }[];
}

/** Whether the operand is a scalar even in a vector instruction. */
export function isScalarOperand(op: Op, index: number): boolean {
  if (op === Op.GetElementPtr) return index === 2;
  return index === 1 && (hasPoisonSwitch(op) || op === Op.IsFPClass || op === Op.PowI);
}

/** For an opcode that moves lanes: a letter for the shape of each operand, then the result's. `s` is scalar. */
export function shapeLettersOf(op: Op): string {
  if (op === Op.ExtractElement) return "vss";
  if (op === Op.InsertElement) return "vssv";
  if (op === Op.ShuffleVector) return "vvuu";
  if (isReductionOp(op)) return op === Op.ReduceFAdd || op === Op.ReduceFMul ? "svs" : "vs";
  return op === Op.VectorReverse ? "vv" : "vu";
}

/** The last operand of these says whether an edge case gives poison. */
function hasPoisonSwitch(op: Op): boolean {
  return op === Op.Abs || op === Op.Ctlz || op === Op.Cttz;
}

/** Types an opcode and its operands. `omittedSwitch` is what `(abs x)` has as its second operand. */
export function applySignature(solver: TypeSolver, syntax: ApplicationSyntax, omittedSwitch: string): TypedApplication {
  const { application, member: ofPair } = unwrapPair(syntax);
  const { head, offset } = application;
  if (!signatures.has(head))
    throw new RuleError(`\`extractvalue\` takes an intrinsic such as \`uadd.with.overflow\``, offset);
  const { op, member } = otherForms.get(head) ?? { op: opNamed(head) as Op, member: ofPair };
  if (returnsPair(op) !== (application !== syntax)) {
    throw new RuleError("`extractvalue` and the `with.overflow` intrinsics occur only together", offset);
  }
  const { variables, relation } = signatureOf(op, member);
  const operandCount = variables.length - 1;
  const operands = [...application.operands];
  const predicate = isCompareOp(op) ? checkPredicate(op, operands.shift() ?? application) : 0;
  if (hasPoisonSwitch(op) && operands.length === 1) operands.push({ kind: "name", text: omittedSwitch, offset });
  if (operands.length !== operandCount) throw wrongOperandCount(head, operandCount, offset);

  const types: Record<string, number> = {};
  const variable = (letter: string) => (types[letter] ??= solver.fresh(letters[letter]));
  const [first, type] = [variable(variables[0]), variable(variables[operandCount])];
  if (relation === "narrower") solver.constrain({ kind: "narrower", type: first, other: type }, offset);
  if (relation === "wider") solver.constrain({ kind: "narrower", type, other: first }, offset);
  if (relation === "same") solver.constrain({ kind: "same-width", type: first, other: type }, offset);
  if (op === Op.GetElementPtr) solver.constrain({ kind: "same-width", type, other: variable("i") }, offset);
  if (op === Op.BSwap) solver.constrain({ kind: "multiple-of", type, bits: 16 }, offset);
  if (op === Op.UCmp || op === Op.SCmp) solver.constrain({ kind: "at-least", type, bits: 2 }, offset);
  const typedOperands = operands.map((operand, index) => ({ syntax: operand, type: variable(variables[index]) }));
  return { op, predicate, member, type, operands: typedOperands };
}

function unwrapPair(syntax: ApplicationSyntax): { application: ApplicationSyntax; member: number } {
  if (syntax.head !== "extractvalue") return { application: syntax, member: 0 };
  const [pair, index] = syntax.operands;
  const isMember = index?.kind === "number" && (index.value === 0n || index.value === 1n);
  if (syntax.operands.length !== 2 || pair.kind !== "application" || !isMember) {
    throw new RuleError("expected `(extractvalue (uadd.with.overflow x, y), 0)`, or another such pair", syntax.offset);
  }
  if (pair.binder || pair.annotation || pair.flags.length > 0) {
    throw new RuleError("a pair takes no name, type or flag; give it to the `extractvalue`", pair.offset);
  }
  return { application: pair, member: Number(index.value) };
}
