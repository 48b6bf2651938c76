// A step is about one machine instruction on whole registers.
import { mixHash } from "../../../../../ir/assembly/memory/hash_index.ts";
import { Node } from "../../../ir.ts";
import { areSame, Bundle, hashOf } from "../terms/bundle.ts";
import { Source } from "../terms/source.ts";

/** The cost of a plain instruction. Slower ones cost a little more. */
export const INSTRUCTION = 10;

export enum StepKind {
  /** `terms`, which need no load. */
  Scalars,
  /** Windows of `size` bytes at the positions `numbers`, each repeated over its block. A lone one fills the low end. */
  Load,
  /** Elements of `size` bytes from `numbers[0]` on, each extended to a lane. */
  ExtendingLoad,
  /** A register from `numbers[0]` on, without the bytes that lie outside the source. */
  MaskedLoad,
  /** The even or, if `detail` is 1, the odd lanes of two registers from `numbers[0]` on. */
  LoadPairs,
  /** Elements of `size` bytes at `numbers`, each extended to a lane. */
  Gather,
  /** The IR's `op`. `detail` is the predicate of a compare. */
  Operation,
  /** `(x + y + detail) >> 1`, without overflow. */
  Average,
  /** The same, where the lane holds the sum. */
  AverageInLanes,
  MultiplyHigh,
  AbsoluteDifference,
  /** The even or, if `detail` is 1, the odd half-lanes of `x`, extended. */
  Extend,
  /** The `MachineOp` `op`, with the immediates `numbers`. `bits` is the width of the result's lanes. */
  Intrinsic,
  /** `numbers` is the mask. */
  Shuffle,
  /** The low block gets the four words `numbers` of `x`. */
  LowWords,
  /** `size` bytes of `x`, from byte `detail` on, go to `numbers[0]`. */
  Store,
  /** The low `size` bytes of each lane go to `numbers[0]`. `detail` has a bit for each lane that is written. */
  TruncatingStore,
  /** The lanes of `x` and `y` go in turn to `numbers[0]`. */
  StorePairs,
  /** The low `size` bytes of each lane go to `numbers`. */
  Scatter,
}

export enum Lanes {
  Integers,
  Floats,
  /** The results of compares. */
  Masks,
}

const NO_NUMBERS: i32[] = [];
const NO_TERMS: Bundle = [];

export class Step {
  x: Step | null = null;
  y: Step | null = null;
  z: Step | null = null;
  op: i32 = 0;
  /** What its operands hold. */
  lanes: Lanes = Lanes.Integers;
  isSigned: bool = false;
  detail: i32 = 0;
  flags: i32 = 0;
  size: i32 = 0;
  source: Source | null = null;
  numbers: i32[] = NO_NUMBERS;
  terms: Bundle = NO_TERMS;

  /** Some user lets the lanes of this step touch each other, so none may be poison or undef. */
  mustBeDefined: bool = false;
  isInvariant: bool = false;
  id: i32 = 0;
  next: Step | null = null;

  /** These are set when a plan is priced. `lastUser` counts in the order of the steps that are needed. */
  uses: i32 = 0;
  user: Step | null = null;
  lastUser: i32 = 0;
  /** A splat that its users take from a scalar register. */
  staysScalar: bool = false;
  /** Set when it is emitted. */
  node: Node = 0;

  constructor(
    readonly kind: StepKind,
    readonly bits: i32,
    public cost: i32 = INSTRUCTION,
  ) {}

  input(index: i32): Step | null {
    return index === 0 ? this.x : index === 1 ? this.y : this.z;
  }

  is(kind: StepKind, op: i32): bool {
    return this.kind === kind && this.op === op;
  }

  hash(): i32 {
    let hash = this.kind + (this.op << 5) + (this.bits << 14) + (this.detail << 21);
    for (let index = 0; index < 3; index++) {
      const input = this.input(index);
      if (input !== null) hash = hash * 8191 + input.id;
    }
    for (let index = 0; index < this.numbers.length; index++) hash = hash * 31 + this.numbers[index];
    return mixHash(hash, hashOf(this.terms));
  }

  equals(other: Step): bool {
    if (this.kind !== other.kind || this.op !== other.op || this.bits !== other.bits || this.lanes !== other.lanes)
      return false;
    if (this.x !== other.x || this.y !== other.y || this.z !== other.z || this.source !== other.source) return false;
    if (this.detail !== other.detail || this.flags !== other.flags || this.size !== other.size) return false;
    if (this.isSigned !== other.isSigned || this.numbers.length !== other.numbers.length) return false;
    for (let index = 0; index < this.numbers.length; index++)
      if (this.numbers[index] !== other.numbers[index]) return false;
    return areSame(this.terms, other.terms);
  }
}
