// What an expression comes to where one value is known to equal another, without building any instruction.

import { intOf, isAllOnesConstant, isZeroConstant, smallConstant, zeroOf } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import {
  Family,
  hasProperty,
  Is,
  inFamily,
  isCommutativeOp,
  isDivisionOp,
  isIntegerBinaryOp,
  isMinMaxOp,
  isShiftOp,
  Node,
  Op,
  Predicate,
} from "../../ir.ts";
import { isOne } from "../../numbers/integer.ts";
import { WIDEST_FOLD } from "../folding/fold.ts";
import { foldIntegers } from "../folding/integers.ts";
import { impliesPoison, isNotUndef, POISON_FLAGS } from "./definedness.ts";
import { checkedOperation, keywordsOf } from "./patterns.ts";

const DEEPEST = 3;

const SATURATING = Family.Saturating | Family.SaturatingShift;
const INTRINSICS = Family.MinMax | SATURATING | Family.BitCount | Family.BitOrder | Family.ThreeWay;

function isFoldable(op: Op): bool {
  if (inFamily(op, Family.IntegerBinary | Family.Resize | INTRINSICS)) return true;
  return op === Op.ICmp || op === Op.Select || op === Op.Abs;
}

export function hasPoisonOperand(op: Op): bool {
  return hasProperty(op, Is.MaybePoison);
}

function isNeutral(op: Op, constant: Node): bool {
  if (opOf(constant) !== Op.Int) return false;
  if (op === Op.And || op === Op.UMin) return isAllOnesConstant(constant);
  if (op === Op.Mul || op === Op.UDiv || op === Op.SDiv) return isOne(intOf(constant), widthOf(constant));
  const takesZero = inFamily(op, Family.Arithmetic | Family.Shift | Family.Logic | SATURATING);
  return (takesZero || op === Op.UMax) && isZeroConstant(constant);
}

export function isAbsorbing(op: Op, constant: Node): bool {
  if (op === Op.Or || op === Op.UMax || op === Op.UAddSat) return isAllOnesConstant(constant);
  return (op === Op.And || op === Op.Mul || op === Op.UMin) && isZeroConstant(constant);
}

export class Substitution {
  /** With `isExact`: the instructions that must lose their flags for the result to hold. */
  overpromising: Node[] = [];

  /** A second value that equals `to`, or 0. */
  alsoFrom: Node = 0;

  /** With `isExact` a result equals the expression; without, it may be less poisonous. `from` is not poison. */
  constructor(
    private from: Node,
    private to: Node,
    private isExact: bool,
  ) {}

  /** An `or` that is zero, or an `and` that is all ones, says as much about both its operands. */
  ofOperands(): Substitution | null {
    const op = opOf(this.from);
    if (op === Op.Or ? !isZeroConstant(this.to) : op !== Op.And || !isAllOnesConstant(this.to)) return null;
    if (isConstant(operand(this.from, 1))) return null;
    const substitution = new Substitution(operand(this.from, 0), this.to, this.isExact);
    substitution.alsoFrom = operand(this.from, 1);
    return substitution;
  }

  /** An existing value or a constant, which is `value` itself if nothing simpler is found. */
  apply(value: Node, depth: i32 = 0): Node {
    if (value === this.from || value === this.alsoFrom) return this.to;
    if (depth < DEEPEST && opOf(value) === Op.GetElementPtr && operandCount(value) === 2) {
      const base = operand(value, 0);
      return typeOf(base) === typeOf(value) && isZeroConstant(this.apply(operand(value, 1), depth + 1)) ? base : value;
    }
    if (opOf(value) === Op.ExtractValue && this.hasZeroFactor(operand(value, 0))) return zeroOf(typeOf(value));
    if (depth === DEEPEST || !isFoldable(opOf(value)) || !hasIntegerLanes(typeOf(value))) return value;
    const count = operandCount(value);
    const x = this.apply(operand(value, 0), depth + 1);
    const y = count > 1 ? this.apply(operand(value, 1), depth + 1) : 0;
    const z = count > 2 ? this.apply(operand(value, 2), depth + 1) : 0;
    if (x === operand(value, 0) && (y === 0 || y === operand(value, 1)) && (z === 0 || z === operand(value, 2))) {
      return value;
    }
    const areConstant = opOf(x) === Op.Int && (y === 0 || opOf(y) === Op.Int) && (z === 0 || opOf(z) === Op.Int);
    const result = areConstant && opOf(value) !== Op.Select ? this.fold(value, x, y, z) : this.simplify(value, x, y, z);
    return result === 0 ? value : result;
  }

  /** Then a checked product is zero, and does not overflow. */
  private hasZeroFactor(pair: Node): bool {
    if (checkedOperation(opOf(pair)) !== Op.Mul || !isZeroConstant(this.to)) return false;
    const side = operand(pair, 0) === this.from ? 0 : 1;
    return operand(pair, side) === this.from && this.canIgnore(operand(pair, 1 - side));
  }

  private fold(node: Node, x: Node, y: Node, z: Node): Node {
    const op = opOf(node);
    if (widthOf(x) > WIDEST_FOLD) return 0;
    const lenient = hasPoisonOperand(op) ? zeroOf(typeOf(y)) : y;
    const result = foldIntegers(op, 0, detailOf(node), typeOf(node), x, lenient, z);
    if (opOf(result) !== Op.Int) return 0;
    const promised = foldIntegers(op, keywordsOf(node), detailOf(node), typeOf(node), x, y, z);
    if (promised !== result || hasAnyFlag(node, POISON_FLAGS & ~keywordsOf(node))) this.overpromising.push(node);
    return result;
  }

  /** Whether a result may ignore a value, which could be poison. */
  private canIgnore(value: Node): bool {
    return !this.isExact || value === this.to || impliesPoison(value, this.from);
  }

  private simplify(node: Node, x: Node, y: Node, z: Node): Node {
    const op = opOf(node);
    if (op === Op.Select)
      return opOf(x) === Op.Int ? (isZeroConstant(x) ? z : y) : y === z && this.canIgnore(x) ? y : 0;
    if (y === 0 || hasPoisonOperand(op)) return 0;
    if (!isIntegerBinaryOp(op) && op !== Op.ICmp && hasAnyFlag(node, POISON_FLAGS)) this.overpromising.push(node);
    if (z !== 0)
      return isZeroConstant(z) && (x === y || this.canIgnore(op === Op.FShl ? y : x)) ? (op === Op.FShl ? x : y) : 0;
    if (op !== Op.ICmp && !inFamily(op, Family.ThreeWay)) {
      if (isNeutral(op, y)) return x;
      if (isCommutativeOp(op) && isNeutral(op, x)) return y;
      const other = isAbsorbing(op, y) ? x : isAbsorbing(op, x) ? y : 0;
      if (other !== 0 && this.canIgnore(other)) {
        if (op === Op.Or) this.overpromising.push(node);
        return other === x ? y : x;
      }
      if ((isShiftOp(op) || isDivisionOp(op)) && isZeroConstant(x) && !this.isExact) return x;
    }
    return x === y ? this.simplifyTwins(node, x) : 0;
  }

  private simplifyTwins(node: Node, value: Node): Node {
    const op = opOf(node);
    if (this.isExact && value !== this.to && !isNotUndef(value)) return 0;
    if (op === Op.Or) this.overpromising.push(node);
    if (op === Op.And || op === Op.Or || isMinMaxOp(op)) return value;
    if (!this.canIgnore(value)) return 0;
    if (op === Op.ICmp) return smallConstant(typeOf(node), detailOf(node) & Predicate.Eq);
    if (!this.isExact && op !== Op.Shl && inFamily(op, Family.Shift | Family.Division)) {
      return smallConstant(typeOf(node), (op === Op.UDiv || op === Op.SDiv) as i64);
    }
    const isDifference =
      op === Op.Sub || op === Op.Xor || op === Op.USubSat || op === Op.SSubSat || inFamily(op, Family.ThreeWay);
    return isDifference ? zeroOf(typeOf(node)) : 0;
  }
}
