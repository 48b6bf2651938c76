import { Tenant } from "../engine/tenant.ts";
import { TypeKind } from "./rows.ts";

/** How pointers of one address space are stored. */
export interface PointerLayout {
  bits: number;
  /** In bytes. */
  alignment: number;
  /** The width of GEP arithmetic. */
  indexBits: number;
}

/** A parsed `target datalayout` string. Alignments are the ABI's, in bytes. */
export class DataLayout {
  readonly text: string;
  readonly bigEndian: boolean;
  readonly hasNonIntegralPointers: boolean;
  readonly programAddressSpace: number;
  readonly allocaAddressSpace: number;
  readonly globalsAddressSpace: number;
  readonly aggregateAlignment: number;
  readonly #tenant: Tenant;

  /** Throws a `RangeError` if `text` is malformed. A module passes its own `tenant`. */
  constructor(text: string, tenant: Tenant = new Tenant(new Uint8Array(0), { defaultLayout: text })) {
    const [bigEndian, nonIntegral, ...numbers] = tenant.use((engine) => engine.array(engine.exports.describeLayout()));
    this.text = text;
    this.bigEndian = bigEndian !== 0;
    this.hasNonIntegralPointers = nonIntegral !== 0;
    [this.programAddressSpace, this.allocaAddressSpace, this.globalsAddressSpace, this.aggregateAlignment] = numbers;
    this.#tenant = tenant;
  }

  pointer(addressSpace: number): PointerLayout {
    const [bits, alignment, indexBits] = this.#tenant.use((engine) =>
      engine.array(engine.exports.describePointer(addressSpace)),
    );
    return { bits, alignment, indexBits };
  }

  /** That of the next wider listed integer, or else of the widest. */
  integerAlignment(bits: number): number {
    return this.#alignment(TypeKind.Integer, bits);
  }

  floatAlignment(bits: number): number {
    return this.#alignment(TypeKind.Float, bits);
  }

  vectorAlignment(totalBits: number): number {
    return this.#alignment(TypeKind.Vector, totalBits);
  }

  #alignment(kind: TypeKind, bits: number): number {
    return this.#tenant.use(({ exports }) => exports.alignmentOfBits(kind, bits));
  }
}
