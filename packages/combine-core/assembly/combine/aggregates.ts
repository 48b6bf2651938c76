// extractvalue and insertvalue.
import { isNotPoison } from "../analysis/facts/mod.ts";
import { aggregateConstant, intOf, isUndefOrPoison, memberOf } from "../graph/constants.ts";
import { isConstant, operand, operandCount, opOf, typeOf } from "../graph/nodes.ts";
import { typeField } from "../graph/types.ts";
import { firstUse, indexOfUse, useCount, userOf } from "../graph/uses.ts";
import { Node, Op, TypeField } from "../ir.ts";
import { begin, replaceIfNoLarger, replaceWith } from "../rewrite/attempt.ts";
import { buildFrom } from "../rewrite/build.ts";
import { defineCombine } from "../rewrite/catalog.ts";

const EXTRACT_MEMBER = defineCombine("extract-member", "Reads a member from where it was put");
const INSERT_USELESS = defineCombine("insert-useless", "Drops an insertvalue that changes nothing or is overwritten");
const INSERT_CONSTANT = defineCombine("insert-constant", "Inserts a constant into a constant aggregate");
const REUSE_AGGREGATE = defineCombine(
  "reuse-aggregate",
  "Reuses an aggregate that is taken apart and put together again",
);

/** The most members, or inserts in a row, that are looked through. */
const LONGEST_CHAIN = 32;

/** Where the indices start among the operands. */
function pathStart(node: Node): i32 {
  return opOf(node) === Op.ExtractValue ? 1 : 2;
}

function pathLength(node: Node): i32 {
  return operandCount(node) - pathStart(node);
}

function stepOf(node: Node, step: i32): Node {
  return operand(node, pathStart(node) + step);
}

/** Whether one path starts with the other, so that the members that they name overlap. */
function overlaps(first: Node, second: Node): bool {
  for (let step = 0; step < min(pathLength(first), pathLength(second)); step++) {
    if (stepOf(first, step) !== stepOf(second, step)) return false;
  }
  return true;
}

function hasSamePath(first: Node, second: Node): bool {
  return pathLength(first) === pathLength(second) && overlaps(first, second);
}

function appendPath(operands: Node[], node: Node, firstStep: i32): Node[] {
  for (let step = firstStep; step < pathLength(node); step++) operands.push(stepOf(node, step));
  return operands;
}

export function combineExtractValue(extract: Node): bool {
  let source = operand(extract, 0);
  for (let count = 0; count < LONGEST_CHAIN && opOf(source) === Op.InsertValue && !overlaps(source, extract); count++) {
    source = operand(source, 0);
  }
  let step = 0;
  if (opOf(source) === Op.InsertValue && overlaps(source, extract) && pathLength(source) <= pathLength(extract)) {
    step = pathLength(source);
    source = operand(source, 1);
  }
  for (; step < pathLength(extract) && isConstant(source); step++) {
    const member = memberOf(source, intOf(stepOf(extract, step)) as i32);
    if (member === 0) break;
    source = member;
  }
  if (step === pathLength(extract)) return replaceWith(EXTRACT_MEMBER, extract, source);
  const isNested = opOf(source) === Op.ExtractValue;
  if (source === operand(extract, 0) && !isNested) return false;
  const operands = isNested ? appendPath([operand(source, 0)], source, 0) : [source];
  begin(extract);
  return replaceIfNoLarger(
    EXTRACT_MEMBER,
    extract,
    buildFrom(Op.ExtractValue, typeOf(extract), appendPath(operands, extract, step)),
  );
}

function isOverwritten(insert: Node): bool {
  let last = insert;
  for (let count = 0; count < LONGEST_CHAIN && useCount(last) === 1; count++) {
    if (opOf(userOf(firstUse(last))) !== Op.InsertValue || indexOfUse(firstUse(last)) !== 0) return false;
    last = userOf(firstUse(last));
    if (pathLength(last) <= pathLength(insert) && overlaps(last, insert)) return true;
  }
  return false;
}

/** The aggregate from whose same place the inserted value was extracted, or 0. */
function originOf(insert: Node): Node {
  const value = operand(insert, 1);
  const isCopy = opOf(value) === Op.ExtractValue && hasSamePath(value, insert);
  return isCopy && typeOf(operand(value, 0)) === typeOf(insert) ? operand(value, 0) : 0;
}

/** The aggregate that a chain of inserts copies, or 0. Members that the chain leaves poison may be anything. */
function findCopiedAggregate(insert: Node): Node {
  const origin = originOf(insert);
  if (origin === 0) return 0;
  let copied: u32 = 0;
  let rest = insert;
  for (let count = 0; count < LONGEST_CHAIN && opOf(rest) === Op.InsertValue && originOf(rest) === origin; count++) {
    const member = intOf(stepOf(rest, 0));
    if (pathLength(rest) === 1 && member < 32) copied |= (1 as u32) << (member as u32);
    rest = operand(rest, 0);
  }
  const isWhole = (popcnt(copied) as i32) === typeField(typeOf(insert), TypeField.Count);
  return isWhole || rest === origin || canStandFor(origin, rest) ? origin : 0;
}

/** Whether `value` refines `placeholder` because that is poison or undef. */
function canStandFor(value: Node, placeholder: Node): bool {
  return isUndefOrPoison(placeholder) && (opOf(placeholder) === Op.Poison || isNotPoison(value));
}

function insertIntoConstant(insert: Node, aggregate: Node, step: i32): Node {
  if (step === pathLength(insert)) return operand(insert, 1);
  const count = typeField(typeOf(aggregate), TypeField.Count);
  if ((count as u32) > (LONGEST_CHAIN as u32)) return 0;
  const members = new Array<Node>(count);
  for (let index = 0; index < count; index++) {
    members[index] = memberOf(aggregate, index);
    if (members[index] === 0) return 0;
  }
  const changed = intOf(stepOf(insert, step)) as i32;
  members[changed] = insertIntoConstant(insert, members[changed], step + 1);
  return members[changed] === 0 ? 0 : aggregateConstant(typeOf(aggregate), members);
}

export function combineInsertValue(insert: Node): bool {
  const aggregate = operand(insert, 0);
  if (canStandFor(aggregate, operand(insert, 1)) || isOverwritten(insert))
    return replaceWith(INSERT_USELESS, insert, aggregate);
  if (isConstant(aggregate) && isConstant(operand(insert, 1))) {
    return replaceWith(INSERT_CONSTANT, insert, insertIntoConstant(insert, aggregate, 0));
  }
  return replaceWith(REUSE_AGGREGATE, insert, findCopiedAggregate(insert));
}
