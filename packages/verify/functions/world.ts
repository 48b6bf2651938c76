// What the two functions share: arguments, globals and the objects that pointers reach.
import { type Global, type Module, Trait } from "@dagfold/ir";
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
import { all, and, eq, implies, ne, or, uge, ule, ult } from "../smt/logic.ts";
import { apply, FALSE, type Term, TRUE, truth, variable } from "../smt/term.ts";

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

interface KnownGlobal {
  pointer: Lane;
  isConstant: boolean;
  description: string;
}

export class World {
  /** What holds of all objects and globals met so far. */
  readonly facts = new Set<Term>();
  readonly approximations = new Set<string>();
  readonly globals = new Map<string, KnownGlobal>();
  /** A pointer into each object that the functions were given. */
  readonly objects = new Map<Term, Lane & { provenance: Provenance }>();
  private readonly nullIsValid: boolean;

  constructor(traits: number) {
    this.nullIsValid = (traits & Trait.NullIsValid) !== 0;
  }

  /** One lane of an argument, or of what a call returns. */
  input(key: string, { width, pointer }: LaneType): Input {
    const member = (tag: string): Lane => {
      const lane = { bits: variable(key + tag, width), poison: variable(`${key} is poison`, 1) };
      if (!pointer) return lane;
      const provenance = this.admit(unknownProvenance(width, (part, size) => variable(`${key + tag} ${part}`, size)));
      if (tag === "") this.objects.set(provenance.start, { ...lane, provenance });
      return { ...lane, provenance };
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
    const { name, kind, valueType, isConstant, hasDefinitiveInitializer } = global;
    if ((kind !== "variable" && kind !== "function") || global.isExternWeak || global.isThreadLocal) {
      throw new NotModelled(`@${name}, whose address is not fixed`);
    }
    const size = kind === "variable" ? Math.max(module.types.allocSize(valueType), 0) : 0;
    const alignment = global.alignment || (kind === "variable" && module.types.alignment(valueType)) || 1;
    const isKnown = isConstant && hasDefinitiveInitializer && size <= LARGEST_KNOWN_CONSTANT;
    const content = isKnown ? module.readConstantBytes(global, { offset: 0, length: size }) : undefined;
    const description = [kind, size, alignment, isConstant, hasDefinitiveInitializer, content].join();
    const known = this.globals.get(name);
    if (known && known.description !== description) throw new NotModelled(`two definitions of @${name}`);
    if (known) return known.pointer;

    const start = variable(`@${name}`, width);
    const end = hasDefinitiveInitializer ? add(start, size) : variable(`@${name} end`, width);
    const readable = truth(kind === "variable");
    const provenance = this.admit({
      ...noProvenance(width),
      start,
      end,
      readable,
      writable: and(readable, truth(!isConstant)),
    });
    this.facts.add(and(ne(start, 0), isAligned(start, alignment), uge(sub(end, start), size)));
    for (const [offset, value] of content?.entries() ?? []) {
      const { bits, poison } = memoryByte("", add(start, offset));
      this.facts.add(and(eq(bits, value), eq(poison, 0)));
    }
    if (isConstant && !content) this.approximations.add(`the content of @${name} is not modelled`);
    const pointer = { bits: start, poison: FALSE, provenance };
    this.objects.set(start, pointer);
    this.globals.set(name, { pointer, isConstant, description });
    return pointer;
  }

  /** Two objects are the same or lie apart. Only constants can be two globals at once. */
  realism(): Term {
    if (this.objects.size > MOST_OBJECTS) this.approximations.add("there are too many objects to keep apart");
    const objects = [...this.objects.values()].slice(0, MOST_OBJECTS).map(({ provenance }) => provenance);
    const variables = new Set(
      [...this.globals.values()].filter(({ isConstant }) => !isConstant).map(({ pointer }) => pointer.bits),
    );
    const pairs = objects.flatMap((a, index) =>
      objects.slice(0, index).map((b) => {
        const mayBeOne = variables.has(a.start) && variables.has(b.start) ? FALSE : TRUE;
        return or(ule(a.end, b.start), ule(b.end, a.start), and(mayBeOne, sameProvenance(a, b)));
      }),
    );
    return all(pairs);
  }

  /** Each given pointer is null or points into a small, live object. Real inputs need not be so plain. */
  plainness(): Term {
    const plain = [...this.objects.values()].map(({ bits, provenance: { start, end, readable } }) => {
      if (bits === start) return TRUE;
      const isInside = and(readable, ule(start, bits), ult(bits, end), ule(sub(end, start), SMALL_OBJECT));
      return or(isInside, and(eq(bits, 0), eq(end, 0)));
    });
    return all(plain);
  }
}
