// The form of a store on MVE, which decides the order and the width of the lanes all the way down to the loads.

import { progression } from "../../../cost/shuffles/masks.ts";
import { opOf } from "../../../graph/nodes.ts";
import { Op } from "../../../ir.ts";
import { Decision } from "../plan/choices.ts";
import { Planner } from "../plan/planner.ts";
import { INSTRUCTION, Step, StepKind } from "../plan/step.ts";
import { Output } from "../region/region.ts";
import { ones } from "../terms/arithmetic.ts";
import { deal, holes, part } from "../terms/bundle.ts";
import { Stream } from "../terms/source.ts";
import { HOLE } from "../terms/term.ts";
import { MASKED, REGISTER_BYTES } from "./loads.ts";

const TRIPLES = 8;

enum StoreKind {
  /** From lanes of `size` bytes. */
  Truncating,
  /** Of elements of `size` bytes. */
  Pairs,
  /** The scatters that there were. */
  Scatters,
  /** A scatter for each field of eight records of three. */
  Triples,
}

class StoreForm {
  constructor(
    readonly kind: StoreKind,
    readonly size: i32,
  ) {}
}

class Writer {
  readonly steps: Step[] = [];
  private readonly laneBytes: i32;
  private readonly alignment: i32;

  constructor(
    private readonly planner: Planner,
    private readonly output: Output,
    private readonly stream: Stream,
  ) {
    this.laneBytes = output.bits >> 3;
    this.alignment = stream.alignmentAt(output.start);
  }

  write(): void {
    const forms = this.forms();
    const form =
      forms[this.planner.choices.choose(Decision.Store, this.output.lanes.length * this.laneBytes, forms.length)];
    if (form.kind === StoreKind.Scatters) this.scatterAsBefore();
    else if (form.kind === StoreKind.Triples) this.scatterTriples();
    else if (form.kind === StoreKind.Pairs) this.storePairs(form.size);
    else this.storeFrom(0, form.size);
  }

  private get canTruncate(): bool {
    return this.alignment >= this.laneBytes;
  }

  private forms(): StoreForm[] {
    const lanes = this.output.lanes;
    const total = lanes.length * this.laneBytes;
    const forms = [new StoreForm(StoreKind.Truncating, this.laneBytes)];
    for (let size = 2 * this.laneBytes; size <= 4 && this.canTruncate; size <<= 1)
      forms.push(new StoreForm(StoreKind.Truncating, size));
    for (
      let size = this.laneBytes;
      size <= min(4, this.alignment) && total >= 2 * REGISTER_BYTES && !lanes.includes(HOLE);
      size <<= 1
    ) {
      forms.push(new StoreForm(StoreKind.Pairs, size));
    }
    let areScatters = total === this.stream.end - this.stream.start && this.canTruncate;
    for (let index = 0; index < this.stream.accesses.length && areScatters; index++) {
      const access = this.stream.accesses[index];
      const count = access.offsets.length;
      areScatters =
        opOf(access.access) === Op.MaskedScatter &&
        access.laneBytes === this.laneBytes &&
        (count === 4 || count === 8) &&
        count * this.laneBytes <= REGISTER_BYTES;
    }
    if (areScatters) forms.push(new StoreForm(StoreKind.Scatters, 0));
    if (lanes.length % (3 * TRIPLES) === 0 && this.laneBytes <= 2 && this.canTruncate && !lanes.includes(HOLE))
      forms.push(new StoreForm(StoreKind.Triples, 0));
    return forms;
  }

  private add(
    kind: StepKind,
    bits: i32,
    positions: i32[],
    x: Step,
    cost: i32,
    detail: i32 = 0,
    y: Step | null = null,
  ): void {
    const step = this.planner.draftAccess(kind, bits, this.stream, positions, this.laneBytes);
    step.x = x;
    step.y = y;
    step.detail = detail;
    step.cost = cost;
    this.steps.push(this.planner.add(step));
  }

  /** The lanes from `first` on. What fills at most half a register gets wider lanes. */
  private storeFrom(first: i32, size: i32): void {
    const left = this.output.lanes.length - first;
    const count = REGISTER_BYTES / size;
    if (left <= 0) return;
    if (2 * left <= count && size < 4 && this.canTruncate) {
      this.storeFrom(first, 2 * size);
      return;
    }
    const taken = max(count, left - (left % count));
    const bundle = part(this.output.lanes, first, taken);
    const registers = this.planner.lanes(bundle, 8 * size, ones(this.output.bits));
    for (let index = 0; index < registers.length; index++) {
      let written = 0;
      for (let lane = 0; lane < count; lane++) if (bundle[index * count + lane] !== HOLE) written |= 1 << lane;
      const position = this.output.start + (first + index * count) * this.laneBytes;
      this.add(
        StepKind.TruncatingStore,
        8 * size,
        [position],
        registers[index],
        popcnt(written) === count ? INSTRUCTION : MASKED,
        written,
      );
    }
    this.storeFrom(first + taken, size);
  }

  private storePairs(size: i32): void {
    const count = (2 * REGISTER_BYTES) / this.laneBytes;
    const taken = this.output.lanes.length - (this.output.lanes.length % count);
    const bundle = part(this.output.lanes, 0, taken);
    const even = this.planner.lanes(deal(bundle, 0, 2, size / this.laneBytes), this.output.bits, -1);
    const odd = this.planner.lanes(deal(bundle, 1, 2, size / this.laneBytes), this.output.bits, -1);
    for (let index = 0; index < even.length; index++) {
      if (size > this.laneBytes) even[index].mustBeDefined = odd[index].mustBeDefined = true;
      this.add(
        StepKind.StorePairs,
        8 * size,
        [this.output.start + index * 2 * REGISTER_BYTES],
        even[index],
        2 * INSTRUCTION,
        0,
        odd[index],
      );
    }
    this.storeFrom(taken, this.laneBytes);
  }

  private scatterAsBefore(): void {
    for (let index = 0; index < this.stream.accesses.length; index++) this.scatter(this.stream.accesses[index].offsets);
  }

  private scatterTriples(): void {
    for (let first = 0; first < this.output.lanes.length; first += 3 * TRIPLES) {
      for (let lane = first; lane < first + 3; lane++)
        this.scatter(progression(TRIPLES, this.output.start + lane * this.laneBytes, 3 * this.laneBytes));
    }
  }

  private scatter(positions: i32[]): void {
    const bundle = holes(positions.length);
    for (let lane = 0; lane < bundle.length; lane++)
      bundle[lane] = this.output.lanes[(positions[lane] - this.output.start) / this.laneBytes];
    const bits = (8 * REGISTER_BYTES) / bundle.length;
    const register = this.planner.lanes(bundle, bits, ones(this.output.bits))[0];
    this.add(StepKind.Scatter, bits, positions, register, (bundle.length + 1) * INSTRUCTION);
  }
}

/** See `Planner.write`. */
export function planStores(planner: Planner, output: Output): Step[] {
  const stream = output.stream;
  if (stream === null) return planner.lanes(output.lanes, output.laneBits, ones(output.bits));
  const writer = new Writer(planner, output, stream);
  writer.write();
  return writer.steps;
}
