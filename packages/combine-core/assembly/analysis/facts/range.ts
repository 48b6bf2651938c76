// Sets of consecutive integers of up to 64 bits, which may wrap: what a compare with a constant tests for.
import { detailOf, operand, opOf, widthOf } from "../../graph/nodes.ts";
import { invertPredicate, Node, Op, Predicate } from "../../ir.ts";
import { lowMask } from "../../numbers/integer.ts";
import { highMask } from "./facts.ts";
import { isNarrowConstant, numberOf } from "./patterns.ts";

/** The test that `subject` is one of the `size` values from `first` on. It is neither always true nor always false. */
export class Range {
  constructor(
    public subject: Node,
    public first: u64,
    public size: u64,
  ) {}

  get mask(): u64 {
    return lowMask(widthOf(this.subject));
  }

  /** The first value past the range. */
  get end(): u64 {
    return (this.first + this.size) & this.mask;
  }

  complement(): Range {
    return new Range(this.subject, this.end, (0 - this.size) & this.mask);
  }

  /** How far up from `first` a value lies. */
  offsetOf(value: u64): u64 {
    return (value - this.first) & this.mask;
  }

  contains(other: Range): bool {
    return other.size <= this.size && this.offsetOf(other.first) <= this.size - other.size;
  }

  /** The same test on the operand of an added constant, or of a mask of high bits. Null if the subject is neither. */
  ofSource(): Range | null {
    const op = opOf(this.subject);
    if ((op !== Op.Add && op !== Op.And) || !isNarrowConstant(operand(this.subject, 1))) return null;
    const source = operand(this.subject, 0);
    const constant = numberOf(operand(this.subject, 1));
    if (op === Op.Add) return new Range(source, (this.first - constant) & this.mask, this.size);
    const step = (0 - constant) & this.mask;
    if (popcnt(step) !== 1) return null;
    const first = (this.first + step - 1) & constant;
    const size = (((this.end + step - 1) & constant) - first) & this.mask;
    return size === 0 ? null : new Range(source, first, size);
  }
}

/** The range that a condition with the outcome `truth` puts a value in. Null if it is no compare with a constant. */
export function rangeOf(condition: Node, truth: bool): Range | null {
  if (opOf(condition) !== Op.ICmp || !isNarrowConstant(operand(condition, 1))) return null;
  const predicate = truth ? detailOf(condition) : invertPredicate(detailOf(condition));
  return rangeWhere(operand(condition, 0), predicate, numberOf(operand(condition, 1)));
}

export function rangeWhere(subject: Node, predicate: Predicate, constant: u64): Range | null {
  const width = widthOf(subject);
  const least = (predicate & Predicate.Signed) !== 0 ? highMask(1, width) : 0;
  const includesConstant = (predicate & Predicate.Eq) !== 0;
  let first = includesConstant ? constant : constant + 1;
  let end = includesConstant ? constant + 1 : constant;
  if (predicate !== Predicate.Ne && (predicate & Predicate.Ult) !== 0) first = least;
  if (predicate !== Predicate.Ne && (predicate & Predicate.Ugt) !== 0) end = least;
  const size = (end - first) & lowMask(width);
  return size === 0 ? null : new Range(subject, first & lowMask(width), size);
}

/** `range` as a test of the subject of `other`, or of that subject's source. Null if they test different values. */
export function alignedWith(range: Range, other: Range): Range | null {
  const otherSource = other.ofSource();
  for (let step: Range | null = range, count = 0; step !== null && count < 2; step = step.ofSource(), count++) {
    if (step.subject === other.subject || (otherSource !== null && step.subject === otherSource.subject)) return step;
  }
  return null;
}
