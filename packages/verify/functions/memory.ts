// Memory is the list of what was written, over what the caller left there.
import type { Execution } from "../refinement/execution.ts";
import { chooseLane, type Lane, type LaneType, poisonLane } from "../semantics/lane.ts";
import { exposedProvenance } from "../semantics/operate.ts";
import { chooseProvenance, type Provenance, unknownProvenance } from "../semantics/provenance.ts";
import { add } from "../smt/arithmetic.ts";
import { concat, extract } from "../smt/bits.ts";
import { all, and, any, eq, not, or } from "../smt/logic.ts";
import { apply, FALSE, type Term, TRUE } from "../smt/term.ts";
import type { Use, Value } from "./value.ts";
import { memoryByte, type World } from "./world.ts";

export interface Place {
  address: Term;
  /** See `Provenance.local`. */
  local: Term;
}

export interface Write extends Place {
  when: Term;
  type: LaneType;
  /** What is written: a lane of one of the memory's `values`. */
  value: number;
  lane: number;
}

/** A call, after which the caller's memory may hold anything. */
interface Clobber {
  when: Term;
  version: string;
}

/** The memory at one point. Reading it takes one use of each of `values`. */
export interface Snapshot {
  values: readonly Value[];
  read(uses: readonly Use[], place: Place, type: LaneType): Lane;
  byte(uses: readonly Use[], place: Place): Lane;
}

export class Memory {
  readonly values: Value[] = [];
  readonly log: (Write | Clobber)[] = [];
  private readonly execution: Execution;
  private readonly world: World;
  private readonly bigEndian: boolean;

  constructor(execution: Execution, { world, bigEndian }: { world: World; bigEndian: boolean }) {
    this.execution = execution;
    this.world = world;
    this.bigEndian = bigEndian;
  }

  snapshot(): Snapshot {
    const log = [...this.log].reverse();
    const byte: Snapshot["byte"] = (uses, place) => this.byte(log, uses, place);
    const read: Snapshot["read"] = (uses, { address, local }, { width, pointer }) => {
      const bytes = Array.from({ length: width / 8 }, (_, offset) =>
        byte(uses, { address: add(address, offset), local }),
      );
      const bits = concat((this.bigEndian ? bytes : bytes.reverse()).map((each) => each.bits));
      const provenance = pointer ? this.provenance(log, uses, { address, local, bits }) : undefined;
      return { bits, poison: any(bytes.map(({ poison }) => poison)), provenance };
    };
    return { values: [...this.values], read, byte };
  }

  /** Whether a byte of the caller's has been written since the last call. */
  hasWritten(address: Term): Term {
    return this.log.reduce((before, entry) => {
      if ("version" in entry) return and(before, not(entry.when));
      const hits = Array.from({ length: entry.type.width / 8 }, (_, offset) => eq(address, add(entry.address, offset)));
      return or(before, and(entry.when, eq(entry.local, 0), any(hits)));
    }, FALSE);
  }

  /** Whether the calls so far have left an object as accessible as it was. */
  survives({ start, local }: Provenance): Term {
    const freed = this.log.flatMap((entry) =>
      "version" in entry ? and(entry.when, eq(local, 0), apply(`freed${entry.version}`, 1, [start])) : [],
    );
    return not(any(freed));
  }

  /** The caller's byte. Only a set of values is modelled for it: whole undef would have to follow aliasing. */
  private outerByte(version: string, address: Term): Lane {
    const first = memoryByte(version, address);
    if (this.execution.role.undefModel !== "sets") return first;
    const member = (tag: string): Lane => ({ ...memoryByte(version + tag, address), poison: first.poison });
    return this.execution.read({ key: `memory${version} ${address.id}`, member });
  }

  private byte(log: readonly (Write | Clobber)[], uses: readonly Use[], { address, local }: Place): Lane {
    const cases: [Term, () => Lane][] = [];
    for (const entry of log) {
      if ("version" in entry) cases.push([and(entry.when, eq(local, 0)), () => this.outerByte(entry.version, address)]);
      else if (eq(local, entry.local) !== FALSE) {
        const size = entry.type.width / 8;
        for (let offset = 0; offset < size; offset++) {
          const hit = and(entry.when, eq(local, entry.local), eq(address, add(entry.address, offset)));
          const written = (): Lane => {
            const { bits, poison, provenance } = uses[entry.value](entry.lane);
            return { bits: extract(bits, 8 * (this.bigEndian ? size - 1 - offset : offset), 8), poison, provenance };
          };
          cases.push([hit, written]);
        }
      }
    }
    cases.push([eq(local, 0), () => this.outerByte("", address)], [TRUE, () => this.execution.undef(8)]);
    return cases
      .slice(0, cases.findIndex(([hit]) => hit === TRUE) + 1)
      .filter(([hit]) => hit !== FALSE)
      .reduceRight((older, [hit, lane]) => chooseLane(hit, lane(), older), poisonLane(8));
  }

  /** A pointer keeps its provenance if it is read back whole. Bytes that were written otherwise are just a number. */
  private provenance(
    log: readonly (Write | Clobber)[],
    uses: readonly Use[],
    loaded: Place & { bits: Term },
  ): Provenance {
    const { address, local, bits } = loaded;
    const outer = (version: string): Provenance =>
      this.world.admit(
        unknownProvenance(bits.width, (part, width) => apply(`memory${version} ${part}`, width, [address])),
      );
    return log.reduceRight((older: Provenance, entry) => {
      if ("version" in entry) return chooseProvenance(and(entry.when, eq(local, 0)), outer(entry.version), older);
      const reached = and(entry.when, eq(local, entry.local));
      const [size, own] = [entry.type.width / 8, bits.width / 8];
      const apart = Array.from({ length: size + own - 1 }, (_, step) =>
        not(eq(add(address, own - 1), add(entry.address, step))),
      );
      const overlaps = and(reached, not(all(apart)));
      if (overlaps === FALSE) return older;
      const mixed = this.world.admit(exposedProvenance(bits));
      const whole = entry.type.pointer
        ? chooseProvenance(eq(address, entry.address), uses[entry.value](entry.lane).provenance, mixed)
        : mixed;
      return chooseProvenance(overlaps, whole, older);
    }, outer(""));
  }
}
