// Intrinsics that have no opcode, and that only compute a value.

import { type Body, Flag, NodeField, Op } from "@dagfold/ir";
import { add, negateIf } from "../smt/arithmetic.ts";
import { ashr, concat, extract, lshr, shl, signOf, zext } from "../smt/bits.ts";
import { any, ite, ne, or, ult } from "../smt/logic.ts";
import type { Term } from "../smt/term.ts";
import { roleOf } from "./attributes.ts";
import type { Frame } from "./frame.ts";
import { metadataTexts } from "./promises.ts";
import { derive, type Value } from "./value.ts";

type Meaning = (frame: Frame, node: number, values: Value[]) => Value;

const activeLaneMask: Meaning = (frame, _, values) =>
  derive(frame.execution, values, (uses, lane) => {
    const [base, limit] = uses.map((use) => use(0));
    const width = base.bits.width + 16;
    return {
      bits: ult(add(zext(base.bits, width), lane), zext(limit.bits, width)),
      poison: or(base.poison, limit.poison),
    };
  });

/** The x86 shifts by the low 64 bits of a vector. An amount of the width or more moves every bit out. */
function shiftAll(shift: typeof shl): Meaning {
  return (frame, node, values) => {
    const [{ width }] = frame.lanesOf(node);
    return derive(frame.execution, values, ([vector, count], lane) => {
      const parts = Array.from({ length: 64 / width }, (_, index) => count(index)).reverse();
      const amount = concat(parts.map(({ bits }) => bits));
      const { bits, poison } = vector(lane);
      const limited = ite(ult(amount, width), zext(amount, width), width);
      return { bits: shift(bits, limited), poison: any([poison, ...parts.map((part) => part.poison)]) };
    });
  };
}

function laneByLane(compute: (a: Term, b: Term) => Term): Meaning {
  return (frame, _, values) =>
    derive(frame.execution, values, (uses, lane) => {
      const [a, b] = uses.map((use) => use(lane));
      return { bits: compute(a.bits, b.bits), poison: or(a.poison, b.poison) };
    });
}

function average(a: Term, b: Term): Term {
  return extract(add(add(zext(a, a.width + 1), zext(b, a.width + 1)), 1), 1, a.width);
}

const MEANINGS: [name: RegExp, Meaning][] = [
  [/^llvm\.expect\./, (_frame, _node, [value]) => value],
  [/^llvm\.get\.active\.lane\.mask\./, activeLaneMask],
  [/^llvm\.x86\.(sse2|avx2|avx512)\.psll\.[wdq](\.\d+)?$/, shiftAll(shl)],
  [/^llvm\.x86\.(sse2|avx2|avx512)\.psrl\.[wdq](\.\d+)?$/, shiftAll(lshr)],
  [/^llvm\.x86\.(sse2|avx2|avx512)\.psra\.[wdq](\.\d+)?$/, shiftAll(ashr)],
  [/^llvm\.x86\.(sse2|avx2|avx512)\.pavg\.[bw](\.512)?$/, laneByLane(average)],
  [
    /^llvm\.x86\.(ssse3\.psign\.[bwd]\.128|avx2\.psign\.[bwd])$/,
    laneByLane((a, b) => ite(ne(b, 0), negateIf(signOf(b), a), 0)),
  ],
];

function meaningOf(body: Body, node: number): Meaning | undefined {
  const [callee, ...rest] = body.operandsOf(node);
  const name = body.op(callee) === Op.Global || body.op(callee) === Op.Expression ? body.name(callee) : "";
  const meaning = MEANINGS.find(([pattern]) => pattern.test(name))?.[1];
  const fits = rest.length === 2 && rest.every((each) => body.module.types.hasIntegerLanes(body.type(each)));
  if (!meaning || !fits || rest.length !== body.field(node, NodeField.A) || body.flags(node) & Flag.Keywords)
    return undefined;
  const { parameters, result, function: own } = body.module.callAttributes(body, node);
  const isHarmless = (text: string): boolean => roleOf(text) === "aboutCalls" || roleOf(text) === "hint";
  return [...parameters.flat(), ...result, ...own, ...metadataTexts(body, node)].every(isHarmless)
    ? meaning
    : undefined;
}

export function isKnownCall(body: Body, node: number): boolean {
  return meaningOf(body, node) !== undefined;
}

export function knownCall(frame: Frame, node: number): Value | undefined {
  const { body } = frame;
  return meaningOf(body, node)?.(
    frame,
    node,
    body
      .operandsOf(node)
      .slice(1)
      .map((operand) => frame.value(operand)),
  );
}
