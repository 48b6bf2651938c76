// Searches for the shortest formula with a given truth table, in order of size.
import { Family, Node, Op, opsIn } from "../../../ir.ts";

const LOGIC = opsIn(Family.Logic);

const MOST_FORMULAS = 400;
/** How many formulas one search may look at. */
const BUDGET = 12_000;
const SEEN_BITS = 10;

/** A bit for each row of inputs: whether the result is true, and whether it is poison. A poison row is not true. */
export class Truth {
  constructor(
    public value: u32,
    public poison: u32,
  ) {}
}

export function combineTruths(op: Op, x: Truth, y: Truth, z: Truth, into: Truth): Truth {
  let poison = x.poison | y.poison;
  let value = op === Op.And ? x.value & y.value : op === Op.Or ? x.value | y.value : x.value ^ y.value;
  if (op === Op.Select) {
    poison = x.poison | (x.value & y.poison) | (~x.value & z.poison);
    value = (x.value & y.value) | (~x.value & z.value);
  }
  into.value = value & ~poison;
  into.poison = poison;
  return into;
}

/** An existing `node`, or an operation on other formulas. */
export class Formula extends Truth {
  op: Op = Op.None;
  node: Node = 0;
  /** The inputs that it reads and that may be undef. No formula reads one twice, because the reads could differ. */
  undefs: i32 = 0;
  x: Formula | null = null;
  y: Formula | null = null;
  z: Formula | null = null;
}

export class TruthSearch {
  private formulas: Formula[] = [];
  /** Where the formulas of each size start. */
  private starts: i32[] = [0];
  private seen: StaticArray<u16> = new StaticArray<u16>(1 << SEEN_BITS);
  private trial: Truth = new Truth(0, 0);
  private budget: i32 = BUDGET;
  private found: Formula | null = null;

  constructor(
    private target: Truth,
    private usesSelects: bool,
  ) {}

  private refinesTarget(truth: Truth): bool {
    return (((truth.value ^ this.target.value) | truth.poison) & ~this.target.poison) === 0;
  }

  /** A new formula for a table that has none yet, or null. */
  private admit(truth: Truth): Formula | null {
    const isAnswer = this.refinesTarget(truth);
    if (!isAnswer) {
      if (this.formulas.length === MOST_FORMULAS) return null;
      let slot = ((truth.value ^ (truth.poison * 31)) * 0x9e3779b1) >>> (32 - SEEN_BITS);
      for (; this.seen[slot] !== 0; slot = (slot + 1) & (this.seen.length - 1)) {
        const known = this.formulas[this.seen[slot] - 1];
        if (known.value === truth.value && known.poison === truth.poison) return null;
      }
      this.seen[slot] = (this.formulas.length + 1) as u16;
    }
    const formula = new Formula(truth.value, truth.poison);
    if (!isAnswer) this.formulas.push(formula);
    else if (this.found === null) this.found = formula;
    return formula;
  }

  /** Offers a value that costs nothing. */
  addExisting(node: Node, truth: Truth, undefs: i32): void {
    const formula = this.admit(truth);
    if (formula === null) return;
    formula.node = node;
    formula.undefs = undefs;
  }

  private consider(op: Op, x: Formula, y: Formula, z: Formula): void {
    this.budget--;
    if ((x.undefs & y.undefs) !== 0) return;
    // Only one arm of a select is read.
    if (op === Op.Select && (x.undefs & z.undefs) !== 0) return;
    const formula = this.admit(combineTruths(op, x, y, z, this.trial));
    if (formula === null) return;
    formula.op = op;
    formula.undefs = x.undefs | y.undefs | z.undefs;
    formula.x = x;
    formula.y = y;
    formula.z = z;
  }

  private get isOver(): bool {
    return this.found !== null || this.budget < 0;
  }

  private combineSizes(op: Op, sizeOfX: i32, sizeOfY: i32, sizeOfZ: i32): void {
    const starts = this.starts;
    const formulas = this.formulas;
    for (let x = starts[sizeOfX]; x < starts[sizeOfX + 1] && !this.isOver; x++) {
      for (let y = op === Op.Select ? starts[sizeOfY] : max(x + 1, starts[sizeOfY]); y < starts[sizeOfY + 1]; y++) {
        if (op !== Op.Select) this.consider(op, formulas[x], formulas[y], formulas[y]);
        else if (formulas[x].value !== 0 && x !== y) {
          for (let z = starts[sizeOfZ]; z < starts[sizeOfZ + 1]; z++) {
            if (z !== x && z !== y) this.consider(op, formulas[x], formulas[y], formulas[z]);
          }
        }
      }
    }
  }

  /** A formula of at most `limit` operations that refines the target, or null. */
  search(limit: i32): Formula | null {
    for (let size = 1; size <= limit && !this.isOver; size++) {
      this.starts.push(this.formulas.length);
      for (let index = 0; index < LOGIC.length; index++) {
        for (let left = 0; 2 * left < size; left++) this.combineSizes(LOGIC[index], left, size - 1 - left, 0);
      }
      for (let condition = 0; this.usesSelects && condition < size; condition++) {
        for (let arm = 0; condition + arm < size; arm++)
          this.combineSizes(Op.Select, condition, arm, size - 1 - condition - arm);
      }
    }
    return this.found;
  }
}
