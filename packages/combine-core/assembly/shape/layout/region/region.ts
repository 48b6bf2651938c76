// A region is the vector code of one block, seen only as what each of its results computes from which bytes.
import { Node } from "../../../ir.ts";
import { Bundle } from "../terms/bundle.ts";
import { Stream } from "../terms/source.ts";
import { Term } from "../terms/term.ts";

/** Stores to a range of memory, or a vector that something outside the region reads. */
export class Output {
  /** Null for a vector. */
  stream: Stream | null = null;
  /** The position in the stream of the first lane. */
  start: i32 = 0;

  /** `node` is the vector, or the last of the stores. A hole in `lanes` is not written. */
  constructor(
    readonly node: Node,
    readonly place: i32,
    readonly lanes: Bundle,
    readonly bits: i32,
  ) {}

  /** For a vector. One that is smaller than a register is computed in wider lanes. */
  get laneBits(): i32 {
    return max(this.bits, 128 / this.lanes.length);
  }
}

export class Region {
  /** In the order of the block. */
  readonly outputs: Output[] = [];
  readonly stores: Node[] = [];
  /** The instructions that a new layout replaces, in order. */
  readonly replaced: Node[] = [];
  /** Of the terms that the outputs need, those with a load below, by family. */
  readonly families: Map<i32, Term[]> = new Map<i32, Term[]>();
  /** Before this instruction goes what is the same in each turn of the loop. 0 outside loops. */
  preheader: Node = 0;
  /** The size of the largest registers that llc uses here. */
  registerBytes: i32 = 0;
  streamCount: i32 = 0;
  /** The size of the largest vector. */
  widestBytes: i32 = 0;
  /** Some access has a mask that is no constant. */
  isPredicated: bool = false;

  /** With `extendsAccesses`, any load or store of 4 or 8 lanes can fill a register. */
  constructor(
    readonly block: Node,
    readonly extendsAccesses: bool,
  ) {}
}
