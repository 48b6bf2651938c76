// An expression whose compares are all of the same two values has one result for each way that those can be ordered.
// Such a table is often one compare, a minimum or maximum, or a three-way compare.

import { isNotUndef } from "../../analysis/facts/definedness.ts";
import { isNarrowConstant, numberOf } from "../../analysis/facts/patterns.ts";
import { swapOrderings } from "../../analysis/facts/relations.ts";
import { Ordering, orderingsOf } from "../../analysis/facts/transfer/orderings.ts";
import { foldIntegers } from "../../analysis/folding/integers.ts";
import { intConstant, isAllOnesConstant, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { detailOf, flagsOf, isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasFloatLanes, hasIntegerLanes, isVector } from "../../graph/types.ts";
import {
  Family,
  Flag,
  FloatPredicate,
  inFamily,
  isCompareOp,
  isEquality,
  isMinMaxOp,
  isSignedOp,
  Node,
  Op,
  opsIn,
  Predicate,
  swapPredicate,
} from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildCompare, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { isCaseSplit, isGlue } from "./cases/tree.ts";

const BY_ORDERING = defineCombine("by-ordering", "Finds a shorter form for a case analysis of the order of two values");

const DEEPEST = 4;
const MIN_MAX = opsIn(Family.MinMax);

function ordersOperands(op: Op): bool {
  return isCompareOp(op) || isMinMaxOp(op) || op === Op.UCmp || op === Op.SCmp;
}

/** The predicate that holds where a minimum or maximum is its first operand. */
function choosingPredicate(op: Op): Predicate {
  return (op === Op.UMin || op === Op.SMin ? Predicate.Ult : Predicate.Ugt) | (isSignedOp(op) ? Predicate.Signed : 0);
}

/** The `sub` or `xor` that a node tests for zero, which is to test its operands for equality. Otherwise 0. */
function testedDifference(node: Node): Node {
  if (opOf(node) !== Op.ICmp || !isEquality(detailOf(node))) return 0;
  const tested = operand(node, 0);
  return (opOf(tested) === Op.Sub || opOf(tested) === Op.Xor) && isZeroConstant(operand(node, 1)) ? tested : 0;
}

/** The cases are the bits of an `Ordering`, or of a `FloatPredicate`. */
class Table {
  /** For each case, a constant or an existing value. */
  results: Node[] = [];
  /** The fast-math flags that all the compares have. */
  flags: i32 = Flag.FastMath;
  private isFloat: bool;
  private current: i32 = 0;

  constructor(
    public a: Node,
    public b: Node,
  ) {
    this.isFloat = hasFloatLanes(typeOf(a));
  }

  fill(root: Node): bool {
    for (this.current = 1; this.current <= this.allCases; this.current <<= 1) {
      const result = this.evaluate(root, 0);
      if (result === root) return false;
      this.results.push(result);
    }
    return true;
  }

  get allCases(): i32 {
    return this.isFloat ? FloatPredicate.True : Ordering.Any;
  }

  casesOf(predicate: i32): i32 {
    return this.isFloat ? predicate : orderingsOf(predicate);
  }

  /** The cases in which the result is `value`. Where two integers are equal, either is the other. */
  casesWith(value: Node): i32 {
    let cases = 0;
    for (let index = 0; index < this.results.length; index++) if (this.results[index] === value) cases |= 1 << index;
    const equal = this.results[0];
    const isEither = (value === this.a || value === this.b) && (equal === this.a || equal === this.b);
    return isEither && hasIntegerLanes(typeOf(value)) ? cases | Ordering.Equal : cases;
  }

  /** The current case as that of `x` against `y`, or 0 if they are not the two values. */
  private caseOf(x: Node, y: Node): i32 {
    if (x === this.a && y === this.b) return this.current;
    if (x === this.b && y === this.a) return this.isFloat ? swapPredicate(this.current) : swapOrderings(this.current);
    return x === y && (x === this.a || x === this.b) && !this.isFloat ? Ordering.Equal : 0;
  }

  private order(node: Node, x: Node, y: Node, found: i32): Node {
    const op = opOf(node);
    if (isMinMaxOp(op)) return (found & orderingsOf(choosingPredicate(op))) !== 0 ? x : y;
    if (op === Op.FCmp) this.flags &= flagsOf(node);
    if (isCompareOp(op)) return smallConstant(typeOf(node), ((found & this.casesOf(detailOf(node))) !== 0) as i64);
    const isLess = (found & orderingsOf(op === Op.SCmp ? Predicate.Slt : Predicate.Ult)) !== 0;
    return smallConstant(typeOf(node), isLess ? -1 : ((found !== Ordering.Equal) as i64));
  }

  private evaluate(node: Node, depth: i32): Node {
    if (isNarrowConstant(node) && node !== this.a && node !== this.b) return intConstant(typeOf(node), numberOf(node));
    if (node === this.a || node === this.b || depth === DEEPEST || !canEvaluate(node)) return node;
    const op = opOf(node);
    const difference = testedDifference(node);
    const between = difference === 0 ? 0 : this.caseOf(operand(difference, 0), operand(difference, 1));
    if (between !== 0) return this.order(node, 0, 0, between);
    const x = this.evaluate(operand(node, 0), depth + 1);
    if (op === Op.Select) {
      return opOf(x) === Op.Int ? this.evaluate(operand(node, isZeroConstant(x) ? 2 : 1), depth + 1) : node;
    }
    const y = operandCount(node) > 1 ? this.evaluate(operand(node, 1), depth + 1) : 0;
    const found = ordersOperands(op) ? this.caseOf(x, y) : 0;
    if (found !== 0) return this.order(node, x, y, found);
    if (opOf(x) !== Op.Int || (y !== 0 && opOf(y) !== Op.Int) || widthOf(x) > 64) return node;
    return foldIntegers(op, 0, detailOf(node), typeOf(node), x, y, 0);
  }
}

function canEvaluate(node: Node): bool {
  if (!isCaseSplit(node) && !isGlue(node)) return false;
  return isVector(typeOf(operand(node, 0))) === isVector(typeOf(node));
}

/** A compare that holds in the `needed` cases and in no others but the `allowed` ones, or 0. */
function buildTest(table: Table, needed: i32, allowed: i32): Node {
  const isFloat = table.allCases === FloatPredicate.True;
  for (let predicate = 1; predicate < FloatPredicate.True; predicate++) {
    if (!isFloat && ((predicate > Predicate.Ne && predicate < Predicate.Sgt) || predicate > Predicate.Sle)) continue;
    const cases = table.casesOf(predicate);
    if ((needed & ~cases) === 0 && (cases & ~allowed) === 0) {
      return buildCompare(predicate, table.a, table.b, isFloat ? table.flags : 0);
    }
  }
  return 0;
}

function buildMinMax(table: Table): Node {
  if (!hasIntegerLanes(typeOf(table.a)) || (table.casesWith(table.a) | table.casesWith(table.b)) !== Ordering.Any)
    return 0;
  for (let index = 0; index < MIN_MAX.length; index++) {
    const op = MIN_MAX[index];
    const cases = orderingsOf(choosingPredicate(op)) | Ordering.Equal;
    if (table.casesWith(table.a) === cases) return build(op, typeOf(table.a), table.a, table.b);
  }
  return 0;
}

function buildThreeWay(table: Table, root: Node): Node {
  const type = typeOf(root);
  if (!hasIntegerLanes(typeOf(table.a)) || !isZeroConstant(table.results[0]) || widthOf(root) === 1) return 0;
  const less = table.casesWith(smallConstant(type, -1));
  if ((less | table.casesWith(smallConstant(type, 1))) !== orderingsOf(Predicate.Ne)) return 0;
  for (let form = 0; form < 4; form++) {
    const op = form < 2 ? Op.SCmp : Op.UCmp;
    const isSwapped = (form & 1) !== 0;
    if (less !== orderingsOf((isSwapped ? Predicate.Ugt : Predicate.Ult) | (form < 2 ? Predicate.Signed : 0))) continue;
    return build(op, type, isSwapped ? table.b : table.a, isSwapped ? table.a : table.b);
  }
  return 0;
}

/** The compare and an arm must not read different values of one undef. */
function isSafeArm(table: Table, arm: Node): bool {
  return (arm !== table.a && arm !== table.b) || isNotUndef(arm);
}

function buildChoice(table: Table, root: Node): Node {
  let first = table.results[1];
  const remaining = table.allCases & ~table.casesWith(first);
  if (remaining === 0) return first;
  let second = table.results[ctz(remaining)];
  if ((remaining & ~table.casesWith(second)) !== 0 || !isSafeArm(table, first) || !isSafeArm(table, second)) return 0;
  if (isZeroConstant(first)) {
    const zero = first;
    first = second;
    second = zero;
  }
  const test = buildTest(table, table.allCases & ~table.casesWith(second), table.casesWith(first));
  if (test === 0 || (widthOf(root) === 1 && isAllOnesConstant(first) && isZeroConstant(second))) return test;
  return buildSelect(test, first, second);
}

function simplifyFor(a: Node, b: Node, root: Node): bool {
  const table = new Table(a, b);
  if (!table.fill(root)) return false;
  begin(root);
  let value = buildMinMax(table);
  if (value === 0) value = buildThreeWay(table, root);
  if (value === 0) value = buildChoice(table, root);
  return value !== 0 && replaceIfSmaller(BY_ORDERING, root, value);
}

function collectOrders(node: Node, found: Node[], depth: i32): void {
  if (depth === DEEPEST || !canEvaluate(node) || found.includes(node)) return;
  for (let index = 0; index < operandCount(node); index++) collectOrders(operand(node, index), found, depth + 1);
  if (ordersOperands(opOf(node))) found.push(testedDifference(node) !== 0 ? operand(node, 0) : node);
}

function readsEither(node: Node, other: Node): bool {
  const x = operand(node, 0);
  const y = operand(node, 1);
  const a = operand(other, 0);
  const b = operand(other, 1);
  return x === other || y === other || (x === a && y === b) || (x === b && y === a);
}

export function simplifyByOrdering(root: Node): bool {
  const orders: Node[] = [];
  collectOrders(root, orders, 0);
  for (let index = 0; index < orders.length; index++) {
    const order = orders[index];
    let isPromising = inFamily(opOf(order), Family.ThreeWay) && order !== root;
    for (let later = index + 1; later < orders.length && !isPromising; later++) {
      isPromising = orders[later] === root || readsEither(orders[later], order);
    }
    const a = operand(order, 0);
    if (isPromising && !isConstant(a) && a !== operand(order, 1) && simplifyFor(a, operand(order, 1), root))
      return true;
  }
  return false;
}
