// Replaces a tree of and, or, xor and boolean selects over a few inputs by the shortest formula with its truth table.

import { impliesPoison, isNotPoison, isNotUndef } from "../../analysis/facts/definedness.ts";
import { isNot } from "../../analysis/facts/patterns.ts";
import { intOf, isAllOnesConstant, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import {
  Flag,
  invertFloatPredicate,
  invertPredicate,
  isCompareOp,
  isLogicOp,
  Node,
  Op,
  swapPredicate,
} from "../../ir.ts";
import { bitXor, isAllOnes } from "../../numbers/integer.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { countDying } from "./cases/tree.ts";
import { combineTruths, Formula, Truth, TruthSearch } from "./cases/truth_tables.ts";

const TRUTH_TABLE = defineCombine("truth-table", "Finds a shorter formula for bitwise or boolean logic");

const DEEPEST = 4;
const MOST_OPERATIONS = 12;
const LONGEST_FORMULA = 4;
const TRUE: u32 = u32.MAX_VALUE;

function isLogic(node: Node): bool {
  const op = opOf(node);
  if (op === Op.Select) return widthOf(node) === 1 && typeOf(operand(node, 0)) === typeOf(node);
  return isLogicOp(op);
}

/** Whether two inputs are complementary constants or compares. */
function areOpposite(a: Node, b: Node): bool {
  const op = opOf(a);
  if (op !== opOf(b)) return false;
  if (op === Op.Int) return isAllOnes(bitXor(intOf(a), intOf(b), widthOf(a)), widthOf(a));
  if (!isCompareOp(op) || hasAnyFlag(a, Flag.Keywords) || hasAnyFlag(b, Flag.Keywords)) return false;
  const opposite = op === Op.ICmp ? invertPredicate(detailOf(a)) : invertFloatPredicate(detailOf(a));
  if (operand(a, 0) === operand(b, 0) && operand(a, 1) === operand(b, 1)) return detailOf(b) === opposite;
  return operand(a, 0) === operand(b, 1) && operand(a, 1) === operand(b, 0) && detailOf(b) === swapPredicate(opposite);
}

/** The logic within some depth of a root. */
class Cone {
  inputs: Node[] = [];
  /** For each input, the variable that it is; a later input with an earlier one's variable is its opposite. */
  variables: i32[] = [];
  variableCount: i32 = 0;
  /** Operands first. */
  operations: Node[] = [];
  hasSelects: bool = false;
  /** How many values are read a second time, or inverted. With fewer than two of these, the tree is as small as can be. */
  redundancy: i32 = 0;
  /** Some logic lies below the depth. */
  isCut: bool = false;

  /** Whether poison is a third value of each input, as it must be where there are selects, before or after. */
  get isTernary(): bool {
    return widthOf(this.operations[0]) === 1 && this.variableCount <= 3;
  }

  add(node: Node, depth: i32): void {
    if (isAllOnesConstant(node) || isZeroConstant(node)) return;
    if (this.inputs.includes(node) || this.operations.includes(node)) this.redundancy += 2;
    else if (isLogic(node) && depth > 0) {
      if (opOf(node) === Op.Select) this.hasSelects = true;
      if (isNot(node)) this.redundancy++;
      const count = isNot(node) && widthOf(node) > 1 ? 1 : operandCount(node);
      for (let index = 0; index < count; index++) this.add(operand(node, index), depth - 1);
      this.operations.push(node);
    } else this.addInput(node);
  }

  private addInput(node: Node): void {
    if (isLogic(node)) this.isCut = true;
    let twin = this.inputs.length - 1;
    while (twin >= 0 && !areOpposite(this.inputs[twin], node)) twin--;
    // The opposite of an opposite is equal to the first, and value numbering will merge those.
    const isOpposite = twin >= 0 && this.variables.indexOf(this.variables[twin]) === twin;
    if (isOpposite) this.redundancy += 2;
    this.variables.push(isOpposite ? this.variables[twin] : this.variableCount++);
    this.inputs.push(node);
  }
}

/** Rows count through the variables in base 2, or in base 3 where poison is a value. Spare rows repeat. */
function truthOfVariable(variable: i32, base: i32): Truth {
  const truth = new Truth(0, 0);
  let period = 1;
  for (let index = 0; index < variable; index++) period *= base;
  for (let row = 0; row < 32; row++) {
    const digit = (row / period) % base;
    if (digit === 1) truth.value |= 1 << row;
    if (digit === 2) truth.poison |= 1 << row;
  }
  return truth;
}

/** The truth table of each value in a cone, and which inputs that may be undef it reads. */
class Tables {
  nodes: Node[] = [];
  truths: Truth[] = [];
  /** -1 for a value that reads one twice. */
  undefs: i32[] = [];

  add(node: Node, truth: Truth, undefs: i32): void {
    this.nodes.push(node);
    this.truths.push(truth);
    this.undefs.push(undefs);
  }

  addOperation(node: Node): void {
    const x = this.nodes.indexOf(operand(node, 0));
    // A `not` with poison lanes has a constant that is not listed. It is read as all ones, which come first.
    const y = max(0, this.nodes.indexOf(operand(node, 1)));
    const z = operandCount(node) > 2 ? this.nodes.indexOf(operand(node, 2)) : y;
    const truths = this.truths;
    const undefs = this.undefs;
    const truth = combineTruths(opOf(node), truths[x], truths[y], truths[z], new Truth(0, 0));
    if (hasAnyFlag(node, Flag.Disjoint)) truth.poison |= truths[x].value & truths[y].value;
    truth.value &= ~truth.poison;
    const readsTwice = (undefs[x] & (undefs[y] | undefs[z])) !== 0;
    this.add(node, truth, readsTwice ? -1 : undefs[x] | undefs[y] | undefs[z]);
  }
}

/** The rows that no inputs give: one is poison that cannot be, or cannot be unless another is. */
function impossibleRows(cone: Cone, tables: Tables, root: Node): u32 {
  let rows: u32 = 0;
  for (let index = 0; index < cone.inputs.length; index++) {
    const input = cone.inputs[index];
    const poison = tables.truths[tables.nodes.indexOf(input)].poison;
    if (isNotPoison(input, root)) rows |= poison;
    for (let other = 0; other < cone.inputs.length; other++) {
      if (other === index || !impliesPoison(input, cone.inputs[other])) continue;
      rows |= poison & ~tables.truths[tables.nodes.indexOf(cone.inputs[other])].poison;
    }
  }
  return rows;
}

function tablesOf(cone: Cone, root: Node): Tables {
  const tables = new Tables();
  tables.add(smallConstant(typeOf(root), -1), new Truth(TRUE, 0), 0);
  tables.add(smallConstant(typeOf(root), 0), new Truth(0, 0), 0);
  for (let index = 0; index < cone.inputs.length; index++) {
    const variable = cone.variables[index];
    const truth = truthOfVariable(variable, cone.isTernary ? 3 : 2);
    if (cone.variables.indexOf(variable) !== index) truth.value = ~(truth.value | truth.poison);
    tables.add(cone.inputs[index], truth, isNotUndef(cone.inputs[index], root) ? 0 : 1 << variable);
  }
  for (let index = 0; index < cone.operations.length; index++) tables.addOperation(cone.operations[index]);
  return tables;
}

function buildFormula(formula: Formula): Node {
  if (formula.op === Op.None) return formula.node;
  const x = buildFormula(formula.x as Formula);
  const y = buildFormula(formula.y as Formula);
  return build(formula.op, typeOf(x), x, y, formula.op === Op.Select ? buildFormula(formula.z as Formula) : 0);
}

function minimiseCone(cone: Cone, root: Node): bool {
  const dying: Node[] = [];
  const limit = min(countDying(cone.operations, dying) - 1, LONGEST_FORMULA);
  const tables = tablesOf(cone, root);
  const target = tables.truths[tables.nodes.length - 1];
  if (cone.isTernary) target.poison |= impossibleRows(cone, tables, root);
  const search = new TruthSearch(target, cone.isTernary);
  for (let index = 0; index < tables.nodes.length - 1; index++) {
    const node = tables.nodes[index];
    if (tables.undefs[index] >= 0 && !dying.includes(node))
      search.addExisting(node, tables.truths[index], tables.undefs[index]);
  }
  const formula = search.search(limit);
  if (formula === null) return false;
  begin(root);
  return replaceIfSmaller(TRUTH_TABLE, root, buildFormula(formula));
}

export function minimiseLogic(root: Node): bool {
  if (!isLogic(root)) return false;
  let isWorthALook = opOf(root) === Op.Select;
  for (let index = 0; index < operandCount(root); index++) if (isLogic(operand(root, index))) isWorthALook = true;
  for (let depth = 2; isWorthALook && depth <= DEEPEST; depth++) {
    const cone = new Cone();
    cone.add(root, depth);
    if (cone.operations.length > MOST_OPERATIONS || cone.variableCount > 6) return false;
    const fits = cone.hasSelects ? cone.isTernary : cone.variableCount <= 4;
    if (fits && cone.redundancy >= 2 && minimiseCone(cone, root)) return true;
    if (!cone.isCut) break;
  }
  return false;
}
