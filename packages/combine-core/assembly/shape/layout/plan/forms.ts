// Whether like terms can be computed in lanes of a given width, and from what.
import { Op } from "../../../ir.ts";
import {
  add,
  clamp,
  constant,
  field,
  greatestOf,
  isPlainShift,
  leastOf,
  ones,
  shiftBy,
  shifted,
  subtract,
  wrap,
} from "../terms/arithmetic.ts";
import { allFit, Bundle, column, holes, isAll, isScalar, isSplat, leaderOf, maskOf } from "../terms/bundle.ts";
import { HOLE, Kind, NONE, Term } from "../terms/term.ts";
import { Planner } from "./planner.ts";
import { isWiderRepetition } from "./repetition.ts";
import { StepKind } from "./step.ts";

export enum FormKind {
  /** One operation of the IR, on the operands. */
  Operation,
  Sum,
  Field,
  Signed,
  Clamp,
  Condition,
  Select,
  Average,
  /** A field of the high half of the operands' product. */
  HighProduct,
  AbsoluteDifference,
  /** A field of the second lane of a product. The operands are a factor, and the low and the high half of the other. */
  LongProduct,
}

export class Form {
  op: Op = Op.None;
  isSigned: bool = false;
  /** What an average adds, or how far a field is shifted. */
  amount: i32 = 0;

  constructor(
    readonly kind: FormKind,
    readonly operands: Bundle[],
  ) {}
}

function operandsOf(bundle: Bundle): Bundle[] {
  const leader = leaderOf(bundle);
  const operands: Bundle[] = [];
  for (let index = 0; index < 3 && leader.operand(index) !== NONE; index++) operands.push(column(bundle, index));
  return operands;
}

export function operationForm(op: Op, operands: Bundle[]): Form {
  const form = new Form(FormKind.Operation, operands);
  form.op = op;
  return form;
}

function signedForm(kind: FormKind, operands: Bundle[], isSigned: bool, amount: i32 = 0): Form {
  const form = new Form(kind, operands);
  form.isSigned = isSigned;
  form.amount = amount;
  return form;
}

function bothFit(operands: Bundle[], bits: i32, isSigned: bool): bool {
  return allFit(operands[0], bits, isSigned) && allFit(operands[1], bits, isSigned);
}

function ifAvailable(planner: Planner, op: Op, bits: i32, operands: Bundle[]): Form | null {
  return planner.costOf(op, bits) > 0 ? operationForm(op, operands) : null;
}

/** The signed operation or the unsigned one, whichever holds both operands exactly. */
function exactForm(planner: Planner, signedOp: Op, unsignedOp: Op, bits: i32, operands: Bundle[]): Form | null {
  if (bothFit(operands, bits, false)) return ifAvailable(planner, unsignedOp, bits, operands);
  return bothFit(operands, bits, true) ? ifAvailable(planner, signedOp, bits, operands) : null;
}

export function isEvery(bundle: Bundle, value: i64): bool {
  return isSplat(bundle) && leaderOf(bundle).is(value);
}

export function arePlainShifts(bundle: Bundle): bool {
  for (let lane = 0; lane < bundle.length; lane++)
    if (bundle[lane] !== HOLE && !isPlainShift(bundle[lane])) return false;
  return true;
}

/** `(a + b) >> 1`, with a 1 added anywhere or not at all. */
function averageForm(planner: Planner, sum: Bundle, bits: i32): Form | null {
  if (!isAll(sum, Kind.Add)) return null;
  let operands = operandsOf(sum);
  let rounds = false;
  if (isEvery(operands[1], 1) && isAll(operands[0], Kind.Add)) {
    operands = operandsOf(operands[0]);
    rounds = true;
  }
  for (let side = 0; side < 2 && !rounds; side++) {
    rounds = isAll(operands[side], Kind.Add) && isEvery(column(operands[side], 1), 1);
    if (rounds) operands[side] = column(operands[side], 0);
  }
  const isSigned = !bothFit(operands, bits, false);
  if (!bothFit(operands, bits, isSigned) || !planner.has(StepKind.Average, bits, isSigned, rounds)) return null;
  return signedForm(FormKind.Average, operands, isSigned, rounds as i32);
}

function scaled(bundle: Bundle, shift: i32): Bundle {
  const result = holes(bundle.length);
  for (let lane = 0; lane < result.length; lane++) result[lane] = field(bundle[lane], -shift);
  return result;
}

/** A field below the high half is moved up to it, where a factor has room. */
function highProductForm(planner: Planner, product: Bundle, shift: i32, bits: i32): Form | null {
  if (!isAll(product, Kind.Mul)) return null;
  for (let side = 1; side >= 0; side--) {
    const operands = operandsOf(product);
    if (shift < bits) operands[side] = scaled(operands[side], bits - shift);
    const isSigned = !bothFit(operands, bits, false);
    if (bothFit(operands, bits, isSigned) && planner.has(StepKind.MultiplyHigh, bits, isSigned, false)) {
      return signedForm(FormKind.HighProduct, operands, isSigned, max(0, shift - bits));
    }
  }
  return null;
}

/** Bits of the second lane of a product with a wider scalar: the high half of one product plus the low half of another. */
function longProductForm(planner: Planner, bundle: Bundle, bits: i32): Form | null {
  const shift = (leaderOf(bundle).immediate as i32) - bits;
  let product = column(bundle, 0);
  const wraps = isAll(product, Kind.Signed) && leaderOf(product).bits === 2 * bits;
  if (wraps) product = column(product, 0);
  if (shift < 0 || !isAll(product, Kind.Mul) || !(wraps || isLogical(maskOf(bundle), shift, bits))) return null;
  const x = column(product, 0);
  const y = column(product, 1);
  const isSigned = !allFit(x, bits, false);
  if (!isScalar(y) || !allFit(x, bits, isSigned) || !planner.has(StepKind.MultiplyHigh, bits, isSigned, false))
    return null;
  const low = holes(y.length);
  const high = holes(y.length);
  for (let lane = 0; lane < y.length; lane++) {
    low[lane] = wrap(y[lane], bits, isSigned);
    high[lane] = field(isSigned ? subtract(y[lane], low[lane]) : y[lane], bits);
  }
  return signedForm(FormKind.LongProduct, [x, low, high], isSigned, shift);
}

/** Whether a right shift of a field needs nothing from above the lane. */
export function isLogical(mask: i64, shift: i32, bits: i32): bool {
  return shift <= 0 || (mask >= 0 && shift < bits && mask <= ones(bits - shift));
}

function fieldForm(planner: Planner, bundle: Bundle, bits: i32): Form | null {
  const shift = leaderOf(bundle).immediate as i32;
  const x = column(bundle, 0);
  const average =
    shift === 1 && (arePlainShifts(bundle) || coversLane(bundle, bits)) ? averageForm(planner, x, bits) : null;
  if (average !== null) return average;
  if (isLogical(maskOf(bundle), shift, bits)) return signedForm(FormKind.Field, [x], false, shift);
  if (allFit(x, bits, true) && planner.costOf(Op.AShr, bits) > 0) return signedForm(FormKind.Field, [x], true, shift);
  const high = highProductForm(planner, x, shift, bits);
  return high !== null || bits !== 16 ? high : longProductForm(planner, bundle, bits);
}

/** Whether the masks of the fields clear nothing in their low `bits` bits. */
export function coversLane(fields: Bundle, bits: i32): bool {
  for (let lane = 0; lane < fields.length; lane++) {
    const term = fields[lane];
    if (term !== HOLE && (shifted(term.x.mask, term.immediate as i32) & ~term.mask & ones(bits)) !== 0) return false;
  }
  return true;
}

function clampForm(planner: Planner, bundle: Bundle, bits: i32): Form | null {
  const x = column(bundle, 0);
  if (planner.costOf(Op.SMin, bits) === 0) return null;
  const isSigned = !allFit(bundle, bits, false);
  if (!allFit(bundle, bits, isSigned)) return allFit(x, bits, true) ? signedForm(FormKind.Clamp, [x], true) : null;
  const saturated = holes(bundle.length);
  let isSaturation = true;
  for (let lane = 0; lane < bundle.length; lane++) {
    saturated[lane] = clamp(x[lane], leastOf(bits, isSigned), greatestOf(bits, isSigned));
    isSaturation = isSaturation && saturated[lane] === bundle[lane];
  }
  if (isSaturation && (isAll(x, Kind.Add) || isAll(x, Kind.Sub))) {
    const isSum = leaderOf(x).kind === Kind.Add;
    const operands = operandsOf(x);
    const op = isSigned ? (isSum ? Op.SAddSat : Op.SSubSat) : isSum ? Op.UAddSat : Op.USubSat;
    if (bothFit(operands, bits, isSigned) && planner.costOf(op, bits) > 0) return operationForm(op, operands);
  }
  const isNarrow = naturalWidth(planner, x) <= bits;
  if (isNarrow && (allFit(x, bits, false) || allFit(x, bits, true)))
    return signedForm(FormKind.Clamp, [x], !allFit(x, bits, false));
  // Saturating to the lane is part of narrowing, and what is left of the clamp then takes fewer registers.
  return isSaturation ? null : signedForm(FormKind.Clamp, [saturated], isSigned);
}

function absoluteForm(planner: Planner, x: Bundle, bits: i32): Form | null {
  if (isAll(x, Kind.Sub) && bits < 64) {
    const operands = operandsOf(x);
    const isSigned = !bothFit(operands, bits, false);
    // Where llc misses the form, it computes at twice the width, and lanes of 64 bits then go one by one.
    const isQuick = bits < 32 && planner.has(StepKind.AbsoluteDifference, bits, isSigned, false);
    const isWanted = !allFit(x, bits, true) || isQuick;
    if (isWanted && bothFit(operands, bits, isSigned))
      return signedForm(FormKind.AbsoluteDifference, operands, isSigned);
  }
  return allFit(x, bits, true) ? ifAvailable(planner, Op.Abs, bits, [x]) : null;
}

/** A shift by a scalar that may reach past the lane. To the left it is a product, and to the right it stops at the end. */
function longShiftForm(planner: Planner, bundle: Bundle, bits: i32): Form | null {
  const isLeft = leaderOf(bundle).kind === Kind.ShiftLeft;
  const x = column(bundle, 0);
  const y = column(bundle, 1);
  if (!isLeft && !allFit(x, bits, false)) return null;
  for (let lane = 0; lane < bundle.length; lane++) {
    if (!isLeft) x[lane] = shiftBy(Kind.ShiftRight, x[lane], clamp(y[lane], 0, bits - 1), bits);
    y[lane] = isLeft
      ? shiftBy(Kind.ShiftLeft, constant(1), y[lane], bundle[lane].bits)
      : field(add(y[lane], constant(-bits)), 63);
  }
  return ifAvailable(planner, isLeft ? Op.Mul : Op.And, bits, [x, y]);
}

function shiftForm(planner: Planner, bundle: Bundle, bits: i32): Form | null {
  const leader = leaderOf(bundle);
  const operands = operandsOf(bundle);
  if (bits < leader.bits && !allFit(operands[1], ctz(bits), false))
    return isScalar(operands[1]) ? longShiftForm(planner, bundle, bits) : null;
  const isUniform = isScalar(operands[1]) && isSplat(operands[1]);
  if (!isUniform && !planner.shiftsEachLane(bits)) return null;
  if (leader.kind === Kind.ShiftLeft) return ifAvailable(planner, Op.Shl, bits, operands);
  if (allFit(operands[0], bits, false)) return ifAvailable(planner, Op.LShr, bits, operands);
  return allFit(operands[0], bits, true) ? ifAvailable(planner, Op.AShr, bits, operands) : null;
}

export function isFloatCompare(term: Term): bool {
  return term.kind === Kind.Operation && term.op === Op.FCmp;
}

/** Adds what the compares of a condition read to `operands`. False if one cannot be made in these lanes. */
function addCompared(condition: Bundle, bits: i32, operands: Bundle[], depth: i32): bool {
  const leader = leaderOf(condition);
  if (leader.kind === Kind.Constant) return isSplat(condition);
  if (!isAll(condition, leader.kind) || depth === 4) return false;
  const parts = operandsOf(condition);
  if (leader.kind === Kind.Compare || isFloatCompare(leader)) {
    operands.push(parts[0]);
    operands.push(parts[1]);
    return leader.kind === Kind.Compare
      ? bothFit(parts, bits, true) || bothFit(parts, bits, false)
      : leader.bits === bits;
  }
  if (leader.kind !== Kind.And && leader.kind !== Kind.Or && leader.kind !== Kind.Xor && leader.kind !== Kind.Select)
    return false;
  for (let index = 0; index < parts.length; index++)
    if (!addCompared(parts[index], bits, operands, depth + 1)) return false;
  return true;
}

function conditionForm(kind: FormKind, condition: Bundle, bits: i32, arms: Bundle[]): Form | null {
  return addCompared(condition, bits, arms, 0) ? new Form(kind, arms) : null;
}

export function logicOpOf(kind: Kind): Op {
  return kind === Kind.And ? Op.And : kind === Kind.Or ? Op.Or : Op.Xor;
}

/** Null if the terms differ at the top, or need other lanes. */
export function formOf(planner: Planner, bundle: Bundle, bits: i32): Form | null {
  const leader = leaderOf(bundle);
  if (!isAll(bundle, leader.kind)) return null;
  switch (leader.kind) {
    case Kind.Add:
    case Kind.Sub:
      return planner.costOf(Op.Add, bits) > 0 ? new Form(FormKind.Sum, operandsOf(bundle)) : null;
    case Kind.Mul:
      return planner.costOf(Op.Mul, bits) > 0 ? new Form(FormKind.Sum, operandsOf(bundle)) : null;
    case Kind.And:
    case Kind.Or:
    case Kind.Xor:
      return operationForm(logicOpOf(leader.kind), operandsOf(bundle));
    case Kind.Field:
      return fieldForm(planner, bundle, bits);
    case Kind.Signed:
      return leader.bits >= bits || planner.costOf(Op.AShr, bits) > 0
        ? new Form(FormKind.Signed, operandsOf(bundle))
        : null;
    case Kind.Clamp:
      return clampForm(planner, bundle, bits);
    case Kind.Min:
      return exactForm(planner, Op.SMin, Op.UMin, bits, operandsOf(bundle));
    case Kind.Max:
      return exactForm(planner, Op.SMax, Op.UMax, bits, operandsOf(bundle));
    case Kind.Abs:
      return absoluteForm(planner, column(bundle, 0), bits);
    case Kind.ShiftLeft:
    case Kind.ShiftRight:
      return shiftForm(planner, bundle, bits);
    case Kind.Compare:
      return conditionForm(FormKind.Condition, bundle, bits, []);
    case Kind.Select:
      return conditionForm(FormKind.Select, column(bundle, 0), bits, [column(bundle, 1), column(bundle, 2)]);
    case Kind.Operation:
      if (isFloatCompare(leader)) return conditionForm(FormKind.Condition, bundle, bits, []);
      return leader.bits === bits ? operationForm(leader.op, operandsOf(bundle)) : null;
    default:
      return null;
  }
}

/** Where only some lanes have an operation with a scalar, the others get it with a number that changes nothing. */
export function paddedForm(bundle: Bundle, bits: i32): Form | null {
  let model = leaderOf(bundle);
  for (let lane = 0; lane < bundle.length; lane++)
    if (bundle[lane].operationCount > model.operationCount) model = bundle[lane];
  const isNegation = model.kind === Kind.Operation && model.op === Op.FNeg && model.bits === bits;
  const takesZero = model.kind === Kind.Add || model.kind === Kind.Or || model.kind === Kind.Xor;
  if (!isNegation && !(takesZero && model.y.isScalar)) return null;
  const x = bundle.slice();
  const y = holes(bundle.length);
  for (let lane = 0; lane < bundle.length; lane++) {
    const term = bundle[lane];
    if (term === HOLE) continue;
    if (
      term.shape !== model.x.shape &&
      (term.shape !== model.shape || term.kind !== model.kind || term.op !== model.op)
    )
      return null;
    const hasOperation = term.shape === model.shape;
    x[lane] = hasOperation ? term.x : term;
    y[lane] = !hasOperation ? constant(0) : isNegation ? constant(leastOf(bits, true)) : term.y;
  }
  return operationForm(model.kind === Kind.Add ? Op.Add : logicOpOf(model.kind), [x, y]);
}

function naturalWidthOf(planner: Planner, term: Term): i32 {
  if (term.isScalar) return 8;
  if (term.kind === Kind.Load) return max(8, 1 << (32 - clz(term.bits - 1)));
  if (isWiderRepetition(planner, term)) return 16;
  for (let bits = 8; bits < 64; bits <<= 1) {
    const form = formOf(planner, [term], bits);
    if (form === null) continue;
    let isEnough = true;
    for (let index = 0; index < form.operands.length; index++)
      isEnough = isEnough && naturalWidth(planner, form.operands[index]) <= bits;
    if (isEnough) return bits;
  }
  return 64;
}

/** The narrowest lanes in which the terms, and all that they need, can be computed. */
export function naturalWidth(planner: Planner, bundle: Bundle): i32 {
  let bits = 8;
  for (let lane = 0; lane < bundle.length; lane++) {
    const term = bundle[lane];
    if (term.naturalBits === 0) term.naturalBits = naturalWidthOf(planner, term);
    bits = max(bits, term.naturalBits);
  }
  return bits;
}
