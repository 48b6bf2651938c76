// The module's `target datalayout`. Alignments are the ABI's, in bytes.
import { Byte } from "../../model/byte.ts";
import { Table } from "../memory/table.ts";
import { TextBuffer } from "../memory/text_buffer.ts";

export enum Subject {
  Integer,
  Float,
  Vector,
  Pointer,
}

/** How integers, floats or vectors of one width are stored, or the pointers of one address space. */
@unmanaged
export class Specification {
  subject: Subject;
  /** The width, or the address space. */
  key: i32;
  alignment: i32;
  /** Of a pointer, and of GEP arithmetic on it. */
  bits: i32;
  indexBits: i32;
}

@unmanaged
export class DataLayout {
  /** Without a layout, pointers have no width and only `i8` and its arrays have a size. */
  isKnown: bool = false;
  isBigEndian: bool = false;
  hasNonIntegralPointers: bool = false;
  programAddressSpace: i32 = 0;
  allocaAddressSpace: i32 = 0;
  globalsAddressSpace: i32 = 0;
  aggregateAlignment: i32 = 1;
  readonly text: TextBuffer = new TextBuffer();
  private readonly specifications: Table<Specification> = new Table<Specification>();

  /** Goes back to LLVM's defaults, and to not being known. */
  reset(): void {
    this.isKnown = this.isBigEndian = this.hasNonIntegralPointers = false;
    this.programAddressSpace = this.allocaAddressSpace = this.globalsAddressSpace = 0;
    this.aggregateAlignment = 1;
    this.text.clear();
    this.specifications.clear();
    this.specify(Subject.Integer, 1, 1);
    for (let bits = 8; bits <= 64; bits *= 2) this.specify(Subject.Integer, bits, min(bits / 8, 4));
    const pointer = this.specify(Subject.Pointer, 0, 8);
    pointer.bits = pointer.indexBits = 64;
  }

  specify(subject: Subject, key: i32, alignment: i32): Specification {
    const known = this.find(subject, key);
    const specification = known ? known : this.specifications.push();
    specification.subject = subject;
    specification.key = key;
    specification.alignment = alignment;
    return specification;
  }

  pointer(addressSpace: i32): Specification {
    const own = this.find(Subject.Pointer, addressSpace);
    return own ? own : this.pointer(0);
  }

  /** That of the next wider listed integer, or else of the widest. */
  integerAlignment(bits: i32): i32 {
    let best = this.specifications.at(0);
    for (let index = 1; index < this.specifications.length; index++) {
      const other = this.specifications.at(index);
      const isNearer = best.key < bits ? other.key > best.key : other.key >= bits && other.key < best.key;
      if (other.subject === Subject.Integer && isNearer) best = other;
    }
    return best.alignment;
  }

  /** For floats and vectors, which are aligned to their size unless listed. */
  alignmentOf(subject: Subject, bits: i64): i64 {
    const listed = this.find(subject, min(bits, i32.MAX_VALUE) as i32);
    if (listed) return listed.alignment;
    let alignment: i64 = 1;
    while (alignment * 8 < bits) alignment *= 2;
    return alignment;
  }

  /** The address space that a specification such as `p3(shared):32:32` calls `name`, or -1. */
  addressSpaceNamed(name: string): i32 {
    const text = this.text.toString();
    const end = text.lastIndexOf("(" + name + ")");
    if (end < 0) return -1;
    let space = 0;
    for (let at = end - 1, weight = 1; text.charCodeAt(at) <= Byte.Nine; at--, weight *= 10) {
      space += (text.charCodeAt(at) - Byte.Zero) * weight;
    }
    return space;
  }

  private find(subject: Subject, key: i32): Specification | null {
    for (let index = 0; index < this.specifications.length; index++) {
      const specification = this.specifications.at(index);
      if (specification.subject === subject && specification.key === key) return specification;
    }
    return null;
  }
}

export const layout = new DataLayout();
