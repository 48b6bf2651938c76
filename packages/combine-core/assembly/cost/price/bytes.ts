// How many bytes a proposal is sure to save. An instruction's length depends on the registers that it gets, so each has a
// range. What the proposal takes away counts at its shortest, and what it adds at its longest.

import { Bytes, EntryField, StepField } from "../../../target/table.ts";
import { isConstant } from "../../graph/nodes.ts";
import { Node } from "../../ir.ts";
import { Entry, entryField } from "../description.ts";
import { steps } from "../select/steps.ts";

class Count {
  /** In the cover with the proposal, less those in the cover without it. */
  times: i32 = 0;

  constructor(
    readonly entry: Entry,
    /** The constant that the instruction loads, or 0. */
    readonly constant: Node,
  ) {}
}

/** The machine instructions in which two covers differ. */
export class ByteBalance {
  private counts: Count[] = [];

  /** Adds the steps of the latest cover, or with a `sign` of -1 takes them away. */
  addCover(sign: i32): void {
    for (let step = 0; step < steps.length; step += StepField.Size) {
      const node = steps.get(step + StepField.Node);
      const count = this.countOf(steps.get(step + StepField.Entry), isConstant(node) ? node : 0);
      count.times += sign * steps.get(step + StepField.Times);
    }
  }

  /** A constant that goes saves nothing for sure, since other code may share it. */
  get leastSaved(): i32 {
    let saved = 0;
    for (let index = 0; index < this.counts.length; index++) {
      const count = this.counts[index];
      if (count.times > 0) {
        saved -= count.times * (count.entry === 0 ? Bytes.Unknown : entryField(count.entry, EntryField.MostBytes));
      } else if (count.entry !== 0 && count.constant === 0) {
        saved -= count.times * entryField(count.entry, EntryField.LeastBytes);
      }
    }
    return saved;
  }

  private countOf(entry: Entry, constant: Node): Count {
    for (let index = 0; index < this.counts.length; index++) {
      if (this.counts[index].entry === entry && this.counts[index].constant === constant) return this.counts[index];
    }
    const count = new Count(entry, constant);
    this.counts.push(count);
    return count;
  }
}
