// Finds the range check that tells apart two sets of stretches of a value. The values in neither may go either way.

import { Facts, highMask } from "../../../analysis/facts/facts.ts";
import { Range } from "../../../analysis/facts/range.ts";
import { widthOf } from "../../../graph/nodes.ts";
import { Node } from "../../../ir.ts";
import { lowMask } from "../../../numbers/integer.ts";

/** The values from `first` to `last`, which does not wrap. */
class Stretch {
  constructor(
    public first: u64,
    public last: u64,
  ) {}
}

/** The non-negative values that the facts allow, then the negative ones. */
export function halvesOf(facts: Facts): Stretch[] {
  const halves: Stretch[] = [];
  const sign = highMask(1, facts.width);
  if (facts.unsignedMin < sign)
    halves.push(new Stretch(facts.unsignedMin, min(facts.unsignedMax, facts.signedMax as u64)));
  if (facts.unsignedMax >= sign) {
    halves.push(new Stretch(max(facts.unsignedMin, (facts.signedMin as u64) & facts.mask), facts.unsignedMax));
  }
  return halves;
}

export class Outcomes {
  /** Stretches that pass and fail in turn. */
  private runs: Stretch[] = [];
  private firstPasses: bool = false;

  /** Stretches come in ascending order. */
  add(first: u64, last: u64, passes: bool): void {
    const count = this.runs.length;
    if (count === 0) this.firstPasses = passes;
    if (count > 0 && passes === (this.firstPasses === ((count & 1) === 1))) this.runs[count - 1].last = last;
    else this.runs.push(new Stretch(first, last));
  }

  get isUniform(): bool {
    return this.runs.length <= 1;
  }

  get allPass(): bool {
    return this.firstPasses;
  }

  /** The simplest range that has the passing values of `subject` and no failing one, or null. Not for uniform outcomes. */
  toRange(subject: Node): Range | null {
    const runs = this.runs;
    if (runs.length > 3) return null;
    const width = widthOf(subject);
    const mask = lowMask(width);
    const inner = runs[1];
    const outer = new Stretch(runs[runs.length === 3 ? 2 : 0].first, runs[0].last);
    let first = inner.first;
    let end = (inner.last + 1) & mask;
    if (inner.first !== inner.last) {
      // An end of the range that can be 0 or the least signed value needs no offset.
      const lower = naturalBound(outer.last, inner.first, width);
      const upper = naturalBound(inner.last, outer.first, width);
      if (outer.first === outer.last) {
        first = (outer.last + 1) & mask;
        end = outer.first;
      } else if (isNatural(upper, width)) end = upper;
      else if (isNatural(lower, width)) first = lower;
    }
    const range = new Range(subject, first, (end - first) & mask);
    return this.firstPasses ? range.complement() : range;
  }
}

function isNatural(bound: u64, width: i32): bool {
  return (bound & lowMask(width - 1)) === 0;
}

/** A value after `before` and up to `after`: 0 or the least signed one if it can be. */
function naturalBound(before: u64, after: u64, width: i32): u64 {
  const sign = highMask(1, width);
  return before >= after ? 0 : before < sign && after >= sign ? sign : after;
}
