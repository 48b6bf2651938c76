// A bundle is a list of lanes that one lane-wise operation could compute. This finds the lanes of its operands.

import { haveNoCommonBits, isNotPoison } from "../../analysis/facts/mod.ts";
import {
  isConstantLane,
  isPoisonLane,
  isUndefLane,
  laneIn,
  Origin,
  ownLane,
  poisonLane,
  SCALAR,
  sourceLane,
  sourceOf,
} from "../../analysis/lanes/origin.ts";
import { trace } from "../../analysis/lanes/trace.ts";
import { intConstant, intOf, isZeroConstant, undefOf } from "../../graph/constants.ts";
import {
  blockOf,
  detailOf,
  flagsOf,
  hasAnyFlag,
  isConstant,
  operand,
  operandCount,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { hasIntegerLanes, isVector, lanesOf, pairType, scalarOf, withBits } from "../../graph/types.ts";
import {
  Flag,
  hasProperty,
  Is,
  isCommutativeOp,
  isCompareOp,
  isDivisionOp,
  isShiftOp,
  Node,
  Op,
  swapPredicate,
  Type,
} from "../../ir.ts";
import { clampTo, fromUnsigned, shiftLeft } from "../../numbers/integer.ts";
import { build } from "../../rewrite/build.ts";
import {
  generalises,
  isNonNegativeExtension,
  isShared,
  neutralOperand,
  readsOverflowPair,
  smallLane,
} from "./algebra.ts";
import { buildInType, canMoveLanes, isRepeatable } from "./lane_wise.ts";

/** No machine with vectors has shorter ones. */
const REGISTER_BITS = 128;

export class Bundle {
  /** The member whose operation stands for all. 0 if there is no bundle. */
  model: Node = 0;
  flags: i32 = Flag.Keywords;
  /** The distinct instructions whose lanes it computes. */
  members: Node[] = [];
  hasVectorMember: bool = false;
  /** The lanes of each operand. */
  operands: Origin[][] = [];
  /** The lanes that it does not compute, with 0 for the others. Null if there are none. */
  rest: Origin[] | null = null;
  /** For an operation that returns a struct: the index of the member that the lanes are in. Otherwise 0. */
  position: Node = 0;
  /** The first lane that it computes. */
  private firstLane: i32 = -1;
  private repeatsChoice: bool = false;

  /** Only instructions of `block` become members, so that no work moves into a loop. */
  constructor(
    private lanes: Origin[],
    private block: Node,
  ) {
    this.enterPairs();
    this.chooseModel();
    if (this.model !== 0 && !this.split()) this.model = 0;
  }

  /** If all lanes are the same member of overflow intrinsics, goes on from those. */
  private enterPairs(): void {
    const first = sourceOf(this.lanes[0]);
    for (let lane = 0; lane < this.lanes.length; lane++) {
      const source = sourceOf(this.lanes[lane]);
      if (!readsOverflowPair(source) || operand(source, 1) !== operand(first, 1)) return;
    }
    this.position = operand(first, 1);
    for (let lane = 0; lane < this.lanes.length; lane++) {
      this.lanes[lane] = laneIn(operand(sourceOf(this.lanes[lane]), 0), sourceLane(this.lanes[lane]));
    }
  }

  /** The operation on all lanes, as a value of `type`. */
  build(type: Type, operands: Node[]): Node {
    if (this.position === 0) return buildInType(this.model, type, operands, this.flags);
    const pair = buildInType(this.model, pairType(typeOf(operands[0]), withBits(type, 1)), operands, 0);
    return build(Op.ExtractValue, type, pair, this.position);
  }

  private canJoin(node: Node): bool {
    if (!(canMoveLanes(node) || this.position !== 0) || blockOf(node) !== this.block) return false;
    // Few machines divide vectors or add vectors of pointers.
    return isVector(typeOf(node)) || !(isDivisionOp(opOf(node)) || opOf(node) === Op.GetElementPtr);
  }

  private chooseModel(): void {
    for (let lane = 0; lane < this.lanes.length; lane++) {
      const source = sourceOf(this.lanes[lane]);
      if (!this.canJoin(source)) continue;
      const isBetter = this.model === 0 || generalises(opOf(source), opOf(this.model)) || this.isInputOf(source);
      if (isBetter) this.model = source;
    }
  }

  /** Whether the model so far only passes through the lanes that `other` leaves as they are. */
  private isInputOf(other: Node): bool {
    return operand(other, 0) === this.model && opOf(other) !== opOf(this.model);
  }

  private split(): bool {
    for (let index = 0; index < operandCount(this.model); index++) {
      this.operands.push(new Array<Origin>(this.lanes.length));
    }
    let hasUndef = false;
    for (let lane = 0; lane < this.lanes.length; lane++) {
      if (isPoisonLane(this.lanes[lane]) && this.dividesInPlace()) this.lanes[lane] = laneIn(this.model, lane);
      const origin = this.lanes[lane];
      if (isUndefLane(origin)) hasUndef = true;
      else if (!isPoisonLane(origin) && !this.addMember(lane) && !this.addUnchanged(lane)) this.leaveOut(lane);
    }
    if (this.members.length === 0 || this.repeatsChoice || (hasUndef && !hasProperty(opOf(this.model), Is.Total)))
      return false;
    if (this.rest !== null && this.position !== 0) return false;
    if (hasUndef) this.flags = 0;
    if (this.computesMoreLanes()) return false;
    for (let index = 0; index < this.operands.length; index++) {
      if (!isShared(this.model, index)) {
        if (!this.fillGaps(index, hasUndef)) return false;
      } else if (hasUndef && !isNotPoison(operand(this.model, index))) {
        // Poison in an operand of all lanes would reach those that are only undef.
        return false;
      }
    }
    return true;
  }

  /** Fewer instructions are no gain if a short vector operation only becomes a longer one. */
  private computesMoreLanes(): bool {
    let before = 0;
    for (let index = 0; index < this.members.length; index++) {
      const member = this.members[index];
      before += lanesOf(typeOf(this.position === 0 ? member : operand(member, 0)));
    }
    const isShort = this.lanes.length * widthOf(this.model) <= REGISTER_BITS;
    return this.hasVectorMember && before < this.lanes.length && !isShort;
  }

  /** A variable divisor has no safe value for a poison lane, but the one that the model divides by there. */
  private dividesInPlace(): bool {
    const model = this.model;
    return isDivisionOp(opOf(model)) && !isConstant(operand(model, 1)) && lanesOf(typeOf(model)) === this.lanes.length;
  }

  private leaveOut(lane: i32): void {
    if (this.rest === null) this.rest = new Array<Origin>(this.lanes.length);
    (this.rest as Origin[])[lane] = this.lanes[lane];
  }

  private hasOperandsLikeModel(node: Node): bool {
    if (operandCount(node) !== operandCount(this.model)) return false;
    for (let index = 0; index < operandCount(node); index++) {
      const own = operand(node, index);
      const wanted = operand(this.model, index);
      if (scalarOf(typeOf(own)) !== scalarOf(typeOf(wanted))) return false;
      // A constant index of a GEP may choose a struct's field, which all lanes must agree on.
      const mayBeField = opOf(node) === Op.GetElementPtr && index > 1 && isConstant(wanted);
      if ((mayBeField || isShared(node, index) || isShared(this.model, index)) && own !== wanted) return false;
    }
    return true;
  }

  private addMember(lane: i32): bool {
    const member = sourceOf(this.lanes[lane]);
    const op = opOf(this.model);
    if (!this.canJoin(member) || !(opOf(member) === op || generalises(op, opOf(member)))) return false;
    const isMirrored = detailOf(member) !== detailOf(this.model);
    if (isMirrored && !(isCompareOp(op) && detailOf(member) === swapPredicate(detailOf(this.model)))) return false;
    if (!this.hasOperandsLikeModel(member)) return false;
    if (opOf(member) === Op.ZExt && op === Op.SExt && !isNonNegativeExtension(member)) return false;
    if (!isRepeatable(member) && this.lanes.indexOf(this.lanes[lane]) < lane) this.repeatsChoice = true;
    for (let index = 0; index < this.operands.length; index++) {
      this.operands[index][lane] = ownLane(operand(member, index), sourceLane(this.lanes[lane]));
    }
    if (opOf(member) !== op && op !== Op.SExt && !this.convert(member, lane)) {
      this.setOperands(lane, 0, 0);
      return false;
    }
    if (isMirrored || (isCommutativeOp(op) && this.fitsBetterSwapped(lane))) {
      this.setOperands(lane, this.operands[1][lane], this.operands[0][lane]);
    }
    if (this.firstLane < 0) this.firstLane = lane;
    this.flags &= opOf(member) === op ? flagsOf(member) : 0;
    if (!this.members.includes(member)) this.members.push(member);
    if (isVector(typeOf(member))) this.hasVectorMember = true;
    return true;
  }

  private setOperands(lane: i32, left: Origin, right: Origin): void {
    this.operands[0][lane] = left;
    this.operands[1][lane] = right;
  }

  /** Turns the operands of an or, a shift or a negation into those of the model's add or multiply. */
  private convert(member: Node, lane: i32): bool {
    const type = scalarOf(typeOf(member));
    const left = this.operands[0][lane];
    const right = this.operands[1][lane];
    if (opOf(member) === Op.Or) {
      return hasAnyFlag(member, Flag.Disjoint) || haveNoCommonBits(operand(member, 0), operand(member, 1));
    }
    if (opOf(member) === Op.Sub) {
      this.setOperands(lane, right, smallLane(type, -1));
      return isZeroConstant(sourceOf(left));
    }
    if (opOf(sourceOf(right)) !== Op.Int) return false;
    const width = widthOf(member);
    const factor = shiftLeft(fromUnsigned(1, width), clampTo(width, intOf(sourceOf(right)), width), width);
    this.setOperands(lane, left, laneIn(intConstant(type, factor), SCALAR));
    return true;
  }

  private sourceAt(index: i32, lane: i32): Node {
    return sourceOf(trace(this.operands[index][lane]));
  }

  private fitsBetterSwapped(lane: i32): bool {
    if (this.firstLane < 0) return false;
    const left = this.sourceAt(0, this.firstLane);
    const right = this.sourceAt(1, this.firstLane);
    if (this.sourceAt(0, lane) === left || this.sourceAt(1, lane) === right) return false;
    return this.sourceAt(1, lane) === left || this.sourceAt(0, lane) === right;
  }

  /** Computes a lane as itself with a neutral operand. */
  private addUnchanged(lane: i32): bool {
    const value = sourceOf(this.lanes[lane]);
    if (!isVector(typeOf(this.model)) || !isConstant(operand(this.model, operandCount(this.model) - 1))) return false;
    const neutral = neutralOperand(opOf(this.model), value);
    if (neutral === 0) return false;
    this.setOperands(lane, this.lanes[lane], neutral);
    if (!hasIntegerLanes(typeOf(value))) this.flags = 0;
    return true;
  }

  /** Gives an operand a value in the lanes that are not computed. False if no value is safe. */
  private fillGaps(index: i32, hasUndef: bool): bool {
    const op = opOf(this.model);
    const type = typeOf(operand(this.model, index));
    const lanes = this.operands[index];
    if (!lanes.includes(0)) return true;
    let common: Origin = lanes[this.firstLane];
    let isAllConstant = true;
    for (let lane = 0; lane < lanes.length; lane++) {
      if (lanes[lane] === 0) continue;
      if (!isConstantLane(lanes[lane])) isAllConstant = false;
      if (lanes[lane] !== common) common = 0;
    }
    let filler: Origin = 0;
    if (index === 1 && (isDivisionOp(op) || (isShiftOp(op) && hasUndef))) {
      if (!isAllConstant || widthOf(this.model) === 1) return false;
      filler = smallLane(type, isDivisionOp(op) ? 1 : 0);
    } else if (isAllConstant && !isPoisonLane(common)) filler = common;
    for (let lane = 0; lane < lanes.length; lane++) {
      if (lanes[lane] !== 0) continue;
      const undef = isUndefLane(this.lanes[lane]) ? laneIn(undefOf(scalarOf(type)), sourceLane(this.lanes[lane])) : 0;
      lanes[lane] = filler !== 0 ? filler : undef !== 0 ? undef : poisonLane(type);
    }
    return true;
  }
}
