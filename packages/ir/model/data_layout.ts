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
  bigEndian = false;
  hasNonIntegralPointers = false;
  programAddressSpace = 0;
  allocaAddressSpace = 0;
  globalsAddressSpace = 0;
  aggregateAlignment = 1;
  readonly namedAddressSpaces = new Map<string, number>();
  private readonly pointers = new Map<number, PointerLayout>([[0, { bits: 64, alignment: 8, indexBits: 64 }]]);
  private readonly integers = new Map([
    [1, 1],
    [8, 1],
    [16, 2],
    [32, 4],
    [64, 4],
  ]);
  private readonly floats = new Map<number, number>();
  private readonly vectors = new Map<number, number>();

  /** Throws a `RangeError` if `text` is malformed. */
  constructor(text: string) {
    this.text = text;
    if (text !== "") for (const specification of text.split("-")) this.apply(specification);
  }

  pointer(addressSpace: number): PointerLayout {
    return this.pointers.get(addressSpace) ?? (this.pointers.get(0) as PointerLayout);
  }

  /** That of the next wider listed integer, or else of the widest. */
  integerAlignment(bits: number): number {
    const widths = [...this.integers.keys()].sort((left, right) => left - right);
    return this.integers.get(widths.find((width) => width >= bits) ?? widths[widths.length - 1]) as number;
  }

  floatAlignment(bits: number): number {
    return this.floats.get(bits) ?? naturalAlignment(bits);
  }

  vectorAlignment(totalBits: number): number {
    return this.vectors.get(totalBits) ?? naturalAlignment(totalBits);
  }

  private apply(specification: string): void {
    if (/^(m:[a-z]|F[in]\d+|S\d+|s[\d:]*|n\d+(:\d+)*)$/.test(specification)) return;
    const match = /^(ni|p[a-z]*|[eEifvaPAG])(\d{0,8})(?:\((\w+)\))?((?::\d{1,8})*)$/.exec(specification);
    if (!match) throw malformed(specification);
    const letters = match[1];
    const subject = Number(match[2]);
    const values = match[4].split(":").slice(1).map(Number);
    const alignment = (bits: number): number => {
      if (!(bits >= 8) || (bits & (bits - 1)) !== 0) throw malformed(specification);
      return bits / 8;
    };
    if (letters === "e" || letters === "E") this.bigEndian = letters === "E";
    else if (letters === "ni") this.hasNonIntegralPointers = true;
    else if (letters === "P") this.programAddressSpace = subject;
    else if (letters === "A") this.allocaAddressSpace = subject;
    else if (letters === "G") this.globalsAddressSpace = subject;
    else if (letters === "a") this.aggregateAlignment = alignment(values[0] || 8);
    else if (letters[0] === "p") {
      const [bits, alignmentBits, , indexBits = bits] = values;
      if (!(indexBits > 0 && indexBits <= bits)) throw malformed(specification);
      this.pointers.set(subject, { bits, alignment: alignment(alignmentBits), indexBits });
      if (match[3]) this.namedAddressSpaces.set(match[3], subject);
      if (/[ue]/.test(letters)) this.hasNonIntegralPointers = true;
    } else {
      const table = letters === "i" ? this.integers : letters === "f" ? this.floats : this.vectors;
      table.set(subject, alignment(values[0]));
    }
  }
}

function malformed(specification: string): RangeError {
  return new RangeError(`malformed data layout specification '${specification}'`);
}

function naturalAlignment(bits: number): number {
  let alignment = 1;
  while (alignment * 8 < bits) alignment *= 2;
  return alignment;
}
