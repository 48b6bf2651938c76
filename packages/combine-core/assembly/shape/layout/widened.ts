// Small trees on extended lanes, which llc computes at once in the narrow lanes. Priced node by node they would look
// several times as dear as they are, and any layout would seem to beat them.
import { shiftAmountOf } from "../../analysis/facts/patterns.ts";
import { operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { lanesOf } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { isExtension, onlyUserOf } from "./estimate.ts";

const MOST_OPERATIONS = 3;
/** In place of an estimate, for a tree that llc computes node by node. */
export const NOT_FUSED = i32.MAX_VALUE;

export enum Idiom {
  None,
  Sum,
  SumOfProducts,
  SumOfDistances,
  Average,
  RoundedAverage,
  /** The high half of twice a product, saturated. */
  FractionProduct,
}

export class WidenedTree {
  idiom: Idiom = Idiom.None;
  /** The root, the operations below it, and the extensions in which they end. */
  readonly nodes: Node[] = [];
  /** The width of the widest lanes that are extended. */
  narrowBits: i32 = 0;
  isSigned: bool = false;
  private readonly operations: Op[] = [];
  private extensions: i32 = 0;

  /** `top` is the root, or the operand of a root that only changes the width. */
  constructor(
    readonly root: Node,
    top: Node,
  ) {
    if (top !== root) this.nodes.push(root);
    if (this.collect(top)) this.idiom = opOf(root) === Op.Trunc ? this.truncatedIdiom(top) : this.summedIdiom();
  }

  /** Whether a reduction reads the root, and not the accumulator of a loop. */
  get isReduced(): bool {
    return opOf(onlyUserOf(this.root)) === Op.ReduceAdd;
  }

  registersAt(bits: i32, registerBytes: i32): i32 {
    return max(1, (lanesOf(typeOf(this.root)) * bits) / (8 * registerBytes));
  }

  /** The additions that a reduction needs for the root's registers, beyond those that it needs for lanes of `bits`. */
  savedAdditions(bits: i32, registerBytes: i32): i32 {
    const saved = this.registersAt(widthOf(this.root), registerBytes) - this.registersAt(bits, registerBytes);
    return this.isReduced ? saved : 0;
  }

  /** False unless the tree is small, and ends in extensions and constants. */
  private collect(node: Node): bool {
    if (opOf(node) === Op.Int) return true;
    this.nodes.push(node);
    if (isExtension(node)) {
      this.extensions++;
      this.narrowBits = max(this.narrowBits, widthOf(operand(node, 0)));
      this.isSigned = this.isSigned || opOf(node) === Op.SExt;
      return true;
    }
    if (operandCount(node) !== 2 || this.operations.length === MOST_OPERATIONS) return false;
    this.operations.push(opOf(node) === Op.AShr ? Op.LShr : opOf(node));
    return this.collect(operand(node, 0)) && this.collect(operand(node, 1));
  }

  /** Whether it does just these, from the top down, to two extended vectors. */
  private does(operations: Op[]): bool {
    if (this.extensions !== 2 || this.operations.length !== operations.length) return false;
    for (let at = 0; at < operations.length; at++) if (this.operations[at] !== operations[at]) return false;
    return true;
  }

  private summedIdiom(): Idiom {
    if (this.operations.length === 0) return this.isReduced ? Idiom.Sum : Idiom.None;
    return this.does([Op.Mul]) ? Idiom.SumOfProducts : this.does([Op.Abs, Op.Sub]) ? Idiom.SumOfDistances : Idiom.None;
  }

  private truncatedIdiom(top: Node): Idiom {
    if (this.does([Op.LShr, Op.Add]) && shiftAmountOf(top) === 1) return Idiom.Average;
    if (this.does([Op.LShr, Op.Add, Op.Add]) && shiftAmountOf(top) === 1) return Idiom.RoundedAverage;
    const isFraction = this.does([Op.SMin, Op.LShr, Op.Mul]) && shiftAmountOf(operand(top, 0)) === this.narrowBits - 1;
    return isFraction ? Idiom.FractionProduct : Idiom.None;
  }
}

function isSummed(node: Node): bool {
  const user = onlyUserOf(node);
  if (opOf(user) !== Op.Add) return opOf(user) === Op.ReduceAdd;
  return opOf(operand(user, 0)) === Op.Phi || opOf(operand(user, 1)) === Op.Phi;
}

/** The tree that ends in `root`, or null. */
export function widenedTreeOf(root: Node): WidenedTree | null {
  if (opOf(root) !== Op.Trunc && !isSummed(root)) return null;
  if (opOf(root) === Op.Trunc || isExtension(root)) {
    const below = new WidenedTree(root, operand(root, 0));
    if (below.idiom !== Idiom.None) return below;
  }
  const tree = new WidenedTree(root, root);
  return tree.idiom !== Idiom.None ? tree : null;
}
