// What the two functions share: arguments, globals and the objects that pointers reach.
import { type Body, type Global, type Module, Op, Trait } from "@dagfold/ir";
import type { Input } from "../refinement/execution.ts";
import { type Lane, type LaneType, NotModelled } from "../semantics/lane.ts";
import { isAligned } from "../semantics/pointer.ts";
import {
  isWellFormed,
  noProvenance,
  type Provenance,
  sameProvenance,
  unknownProvenance,
} from "../semantics/provenance.ts";
import { add, sub } from "../smt/arithmetic.ts";
import { all, and, eq, implies, ne, not, or, uge, ule, ult } from "../smt/logic.ts";
import { remembered } from "../smt/remembered.ts";
import { apply, FALSE, type Term, TRUE, truth, variable } from "../smt/term.ts";
import { RewriteErrors } from "./flags.ts";
import { inspectGlobal, nameOfGlobal } from "./globals.ts";

/** The content of a larger constant is left unknown. */
const LARGEST_KNOWN_CONSTANT = 512;
/** Counterexamples are easier to read and to run with objects of no more bytes than this. */
export const SMALL_OBJECT = 4096;
/** Objects are compared in pairs. */
const MOST_OBJECTS = 40;

/** A byte of the caller's memory. `version` names the point in the run, and the member of an undef byte. */
export function memoryByte(version: string, address: Term): Lane {
  return { bits: apply(`memory${version}`, 8, [address]), poison: apply(`memory${version} is poison`, 1, [address]) };
}

/** From this release on, an undef lane of a shuffle mask gives poison, and is printed as `poison`. */
const FIRST_WITH_POISON_MASKS = 17;

const hasUndefMask = remembered((body: Body): boolean =>
  body.instructions().some((node) => {
    const mask = body.op(node) === Op.ShuffleVector && body.operand(node, 2);
    return mask && [mask, ...body.operandsOf(mask)].some((lane) => body.op(lane) === Op.Undef);
  }),
);

/** Where in their objects the pointers of a counterexample are wanted. */
export type Plainness = "inside" | "up to the end";

interface KnownGlobal {
  pointer: Lane;
  kind: Global["kind"];
  isConstant: boolean;
  isMergeable: boolean;
}

export class World {
  /** What holds of all objects and globals met so far. */
  readonly facts = new Set<Term>();
  readonly approximations = new Set<string>();
  readonly globals = new Map<string, KnownGlobal>();
  /** A pointer into each object that the functions were given. */
  readonly objects = new Map<Term, Lane & { provenance: Provenance }>();
  readonly rewriteErrors = new RewriteErrors();
  readonly hasTypedPointers: boolean;
  // Where the text may be that of an older release, a proof must hold under the old rules and under the new.
  /** An undef lane of a shuffle mask gives undef. */
  readonly maskGivesUndef: Term;
  /** A load that breaks its `!range`, `!nonnull` or `!align` has undefined behaviour. */
  readonly metadataIsStrict: Term;
  /** The target must write no byte that the source leaves alone, not even with the value that it has. */
  comparesWrites = false;
  private readonly nullIsValid: boolean;

  private readonly readsConstants: boolean;

  /** Without `readsConstants`, the facts say nothing about the content of constants. */
  constructor(bodies: readonly Body[], { readsConstants = true } = {}) {
    this.readsConstants = readsConstants;
    const has = (trait: Trait): boolean => bodies.some(({ traits }) => traits & trait);
    const mayBeOld = bodies.every(({ dialect }) => dialect < FIRST_WITH_POISON_MASKS);
    this.nullIsValid = has(Trait.NullIsValid);
    this.hasTypedPointers = mayBeOld && has(Trait.TypedPointers);
    const hasOldMasks = this.hasTypedPointers || (mayBeOld && bodies.some(hasUndefMask));
    this.maskGivesUndef = hasOldMasks ? variable("mask gives undef", 1) : FALSE;
    this.metadataIsStrict = this.hasTypedPointers ? variable("metadata is strict", 1) : FALSE;
  }

  /** One lane of what a call returns. Its object may lie where a freed one did, so it is not among `objects`. */
  input(key: string, { width, pointer }: LaneType): Input {
    const member = (tag: string): Lane => {
      const lane = { bits: variable(key + tag, width), poison: variable(`${key} is poison`, 1) };
      return pointer ? { ...lane, provenance: this.unknownObject(key + tag, width) } : lane;
    };
    return { key, member };
  }

  /** One lane of an argument. */
  argument(key: string, type: LaneType): Input {
    const input = this.input(key, type);
    const member = (tag: string): Lane => {
      const lane = input.member(tag);
      const { provenance } = lane;
      if (provenance && tag === "") this.objects.set(provenance.start, { ...lane, provenance });
      return lane;
    };
    return { key, member };
  }

  admit(provenance: Provenance): Provenance {
    this.facts.add(isWellFormed(provenance));
    if (!this.nullIsValid) this.facts.add(implies(eq(provenance.start, 0), eq(provenance.end, 0)));
    return provenance;
  }

  null(width: number): Lane {
    if (this.nullIsValid) throw new NotModelled("null, where it is a valid address");
    return { bits: noProvenance(width).start, poison: FALSE };
  }

  global(module: Module, global: Global, width: number): Lane {
    const { name, kind, isConstant } = global;
    const { isMergeable } = inspectGlobal(module, global);
    const address = variable(nameOfGlobal(module, global), width);
    const known = this.globals.get(name);
    if (known && known.kind !== kind) throw new NotModelled(`two definitions of @${name}`);
    if (known) return known.pointer;
    if (!this.nullIsValid) this.facts.add(ne(address, 0));
    const provenance = kind === "variable" ? this.variableAt(address, { module, global }) : this.code(global, width);
    const pointer = { bits: address, poison: FALSE, provenance };
    if (kind === "variable") this.objects.set(address, pointer);
    this.globals.set(name, { pointer, kind, isConstant, isMergeable });
    return pointer;
  }

  /** Live objects are the same or lie apart. Only constants can be two globals at once, or overlap. */
  realism(): Term {
    if (this.objects.size > MOST_OBJECTS) this.approximations.add("there are too many objects to keep apart");
    const globals = new Map([...this.globals.values()].map((global) => [global.pointer.bits, global]));
    return this.allPairs((a, b) => {
      const [first, second] = [globals.get(a.start), globals.get(b.start)];
      if (first?.isMergeable && second?.isMergeable) return TRUE;
      const mayBeOne = first && second && !first.isConstant && !second.isConstant ? FALSE : TRUE;
      return or(
        ule(a.end, b.start),
        ule(b.end, a.start),
        and(mayBeOne, sameProvenance(a, b)),
        not(a.readable),
        not(b.readable),
      );
    });
  }

  /** Each given pointer is null or points into a small, live object, and today's rules hold. Reality is less plain. */
  plainness(wanted: Plainness = "inside"): Term {
    const plain = [...this.objects.values()].map(({ bits, provenance: { start, end, readable, writable } }) => {
      if (bits === start) return TRUE;
      const isBeforeEnd = wanted === "inside" ? ult(bits, end) : and(ule(bits, end), ult(start, end));
      const isInside = and(readable, writable, ule(start, bits), isBeforeEnd, ule(sub(end, start), SMALL_OBJECT));
      return or(isInside, and(eq(bits, 0), eq(end, 0)));
    });
    return all([...plain, not(this.maskGivesUndef), not(this.metadataIsStrict)]);
  }

  private allPairs(holds: (a: Provenance, b: Provenance) => Term): Term {
    const objects = [...this.objects.values()].slice(0, MOST_OBJECTS).map(({ provenance }) => provenance);
    return all(objects.flatMap((a, index) => objects.slice(0, index).map((b) => holds(a, b))));
  }

  private unknownObject(key: string, width: number): Provenance {
    return this.admit(unknownProvenance(width, (part, size) => variable(`${key} ${part}`, size)));
  }

  /** A function's address need not be aligned like its code, as on Thumb, and data may lie on both sides of it. */
  private code({ name }: Global, width: number): Provenance {
    this.approximations.add(`the address of @${name} is modelled only in part`);
    return this.unknownObject(`@${name}`, width);
  }

  private variableAt(start: Term, { module, global }: { module: Module; global: Global }): Provenance {
    const { name, valueType, isConstant, hasDefinitiveInitializer } = global;
    const { width } = start;
    const allocated = module.types.allocSize(valueType);
    const size = Math.max(allocated, 0);
    const alignment = global.alignment || module.types.alignment(valueType) || 1;
    // Facts that no address can meet would prove anything.
    if (Math.max(size, alignment) >= 2 ** (width - 2)) throw new NotModelled(`the size or the alignment of @${name}`);
    const hasKnownSize = hasDefinitiveInitializer && allocated >= 0;
    const end = hasKnownSize ? add(start, size) : variable(`@${name} end`, width);
    this.facts.add(and(isAligned(start, alignment), uge(sub(end, start), size)));
    const isKnown = this.readsConstants && isConstant && hasKnownSize && size <= LARGEST_KNOWN_CONSTANT;
    const content = isKnown ? module.readConstantBytes(global, { offset: 0, length: size }) : undefined;
    for (const [offset, value] of content?.entries() ?? []) {
      const { bits, poison } = memoryByte("", add(start, offset));
      this.facts.add(and(eq(bits, value), eq(poison, 0)));
    }
    if (isConstant && !content) this.approximations.add(`the content of @${name} is not modelled`);
    if (allocated < 0) this.approximations.add(`the size of @${name} is not modelled`);
    return this.admit({ ...noProvenance(width), start, end, readable: TRUE, writable: truth(!isConstant) });
  }
}
