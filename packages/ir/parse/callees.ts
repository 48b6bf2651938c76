// What a call does, going by whom it calls.

import { intrinsicOf } from "../model/intrinsics.ts";
import { isPureOp, Op } from "../model/opcodes.ts";
import { Flag } from "../model/rows.ts";
import { AttributeBit, AttributePlace, parseAttributes, skipCallingConvention } from "./attributes.ts";
import type { GlobalEntry } from "./global_entry.ts";
import type { Reader } from "./reader.ts";

export interface Callee {
  /** The opcode of a modelled intrinsic, `Op.Debug`, or `Op.Call`. */
  op: Op;
  /** The `AttributeBit` sets of the function and of its result. */
  bits: number;
  resultBits: number;
  /** Where the bracket of the result's `range` is. */
  rangeStart: number;
}

export const UNKNOWN_CALLEE: Callee = { op: Op.Call, bits: 0, resultBits: 0, rangeStart: 0 };

const RETURNS = AttributeBit.NoUnwind | AttributeBit.WillReturn;
const PURE = RETURNS | AttributeBit.NoRead | AttributeBit.NoWrite;

/** LLVM gives intrinsics their attributes itself, so the text often leaves them out. The first match counts. */
const KNOWN_INTRINSICS: [names: RegExp, bits: number][] = [
  [/^(amdgcn|nvvm|r600|dx|spv|coro|experimental\.(convergence|constrained|gc))\./, AttributeBit.Pinning],
  [/^(vscale|expect|get\.active\.lane\.mask|[su]div\.fix|convert\.(to|from)\.fp16|fptrunc\.round)(\.|$)/, PURE],
  [/^(experimental\.)?(stepvector|vector\.(insert|extract|splice|reverse|reduce|(de)?interleave\d))(\.|$)/, PURE],
  [/^masked\.expandload(\.|$)/, RETURNS | AttributeBit.NoWrite],
  [/^(lifetime\.(start|end)|masked\.compressstore|experimental\.noalias\.scope\.decl)(\.|$)/, RETURNS],
];

let opsByName: Map<string, Op> | undefined;

/** The opcode for a function name such as `llvm.umin.i32`, with or without its suffix. Else `Op.Call`. */
export function intrinsicNamed(name: string): Op {
  if (!name.startsWith("llvm.")) return Op.Call;
  if (/^llvm\.dbg\.(value|declare|assign|label|addr)$/.test(name)) return Op.Debug;
  if (!opsByName) {
    opsByName = new Map();
    for (let op = Op.UMin; op <= Op.MaskedScatter; op++) opsByName.set(intrinsicOf(op).name, op);
  }
  return opsByName.get(name.slice("llvm.".length).replace(/\.(nxv|v|p|i|f|bf|ppcf)\d.*/s, "")) ?? Op.Call;
}

/** `declaredBits` are the attributes that the text gives it. */
export function intrinsicCallee(name: string, declaredBits: number): Callee {
  const op = intrinsicNamed(name);
  const known = isPureOp(op) ? PURE : KNOWN_INTRINSICS.find(([names]) => names.test(name.slice("llvm.".length)))?.[1];
  return { op, bits: declaredBits | (known ?? 0), resultBits: 0, rangeStart: 0 };
}

/** The first time, it reads the function's attributes with `reader`, which is left anywhere. */
export function calleeOf(reader: Reader, global: GlobalEntry): Callee {
  global.header.callee ??= describeFunction(reader, global);
  return global.header.callee;
}

function describeFunction(reader: Reader, global: GlobalEntry): Callee {
  const { attributesStart, resultStart, resultBits, isDeclaration } = global.header;
  reader.seek(attributesStart);
  const bits = parseAttributes(reader, AttributePlace.Function);
  if (isDeclaration && global.isIntrinsic) return intrinsicCallee(global.name, bits);
  if (!(resultBits & AttributeBit.Range)) return { op: Op.Call, bits, resultBits, rangeStart: 0 };
  reader.seek(resultStart);
  skipCallingConvention(reader);
  parseAttributes(reader, AttributePlace.Value);
  return { op: Op.Call, bits, resultBits, rangeStart: reader.rangeStart };
}

/** The effect flags of a call whose site and callee together have the attributes `bits`. */
export function callEffects(bits: number): number {
  return (
    (bits & AttributeBit.NoRead ? 0 : Flag.ReadsMemory) |
    (bits & AttributeBit.NoWrite ? 0 : Flag.WritesMemory) |
    ((bits & (RETURNS | AttributeBit.NoReturn)) === RETURNS ? 0 : Flag.MayNotContinue) |
    (bits & AttributeBit.Pinning ? Flag.Pinned : 0)
  );
}

/** The effect flags of an intrinsic that has its own opcode. */
export function intrinsicEffects(op: Op): number {
  if (op === Op.MaskedLoad || op === Op.MaskedGather) return Flag.ReadsMemory;
  if (op === Op.MaskedStore || op === Op.MaskedScatter) return Flag.WritesMemory;
  return op === Op.Assume ? Flag.MayNotContinue : 0;
}
