import type { DataLayout } from "./data_layout.ts";
import { grow } from "./grow.ts";
import { MemberField, TypeField, TypeKind } from "./rows.ts";
import { layOutType } from "./type_layout.ts";
import { TypeView } from "./type_view.ts";

/** The keyword and width of each type that has no parts. */
const PLAIN_TYPES: Partial<Record<TypeKind, [keyword: string, bits: number]>> = {
  [TypeKind.Void]: ["void", 0],
  [TypeKind.Half]: ["half", 16],
  [TypeKind.BFloat]: ["bfloat", 16],
  [TypeKind.Float]: ["float", 32],
  [TypeKind.Double]: ["double", 64],
  [TypeKind.X86Fp80]: ["x86_fp80", 80],
  [TypeKind.Fp128]: ["fp128", 128],
  [TypeKind.PpcFp128]: ["ppc_fp128", 128],
  [TypeKind.Label]: ["label", 0],
  [TypeKind.Metadata]: ["metadata", 0],
  [TypeKind.Token]: ["token", 0],
};

/** The types of a module. Rows are interned and only ever appended, so equal types have equal numbers. */
export class TypeTable extends TypeView {
  readonly layout: DataLayout | undefined;
  private readonly plain: number[] = [];
  private readonly integers: (number | undefined)[] = new Array(129);
  /** For each type, the pointers, vectors and arrays made from it. */
  private readonly derived: (Map<number, number> | undefined)[] = [];
  private readonly byKey = new Map<string, number>();
  private readonly texts: (string | undefined)[] = [];
  private readonly depths: number[] = [];
  private readonly hugeLengths = new Map<number, bigint>();
  private readonly packed = new Set<number>();
  private readonly named = new Set<number>();

  /** Without a layout, pointers have no width and only `i8` and its arrays have a size. */
  constructor(layout?: DataLayout) {
    super();
    this.layout = layout;
    this.simple(TypeKind.Void);
  }

  integer(bits: number): number {
    let type = this.integers[bits];
    if (type === undefined) {
      type = this.append(TypeKind.Integer);
      this.set(type, TypeField.Bits, bits);
      layOutType(this, type);
      this.integers[bits] = type;
    }
    return type;
  }

  float(kind: TypeKind): number {
    return this.simple(kind);
  }

  /** `void`, `label`, `metadata`, `token` or a float. */
  simple(kind: TypeKind): number {
    if (this.plain[kind] === undefined) {
      const description = PLAIN_TYPES[kind];
      if (!description) throw new RangeError(`a type of kind ${kind} has parts`);
      const type = this.append(kind);
      this.texts[type] = description[0];
      this.set(type, TypeField.Bits, description[1]);
      layOutType(this, type);
      this.plain[kind] = type;
    }
    return this.plain[kind];
  }

  /** `ptr`, or with a pointee a typed pointer. */
  pointer({ addressSpace = 0, pointee = 0 }: { addressSpace?: number; pointee?: number } = {}): number {
    return this.derive(TypeKind.Pointer, pointee, addressSpace);
  }

  vector(element: number, lanes: number, { scalable = false }: { scalable?: boolean } = {}): number {
    return this.derive(scalable ? TypeKind.ScalableVector : TypeKind.Vector, element, lanes);
  }

  /** `scalar`, in as many lanes as `shape` has. */
  withScalar(shape: number, scalar: number): number {
    return this.isVector(shape) ? this.derive(this.kind(shape), scalar, this.length(shape)) : scalar;
  }

  array(element: number, count: number | bigint): number {
    if (count < 2 ** 31) return this.derive(TypeKind.Array, element, Number(count));
    return this.intern(`[${count} ${element}`, () => {
      const type = this.appendDerived(TypeKind.Array, element, -1);
      this.hugeLengths.set(type, BigInt(count));
      return type;
    });
  }

  /** A literal struct. */
  struct(members: readonly number[], { packed = false }: { packed?: boolean } = {}): number {
    return this.intern((packed ? "<" : "{") + members.join(), () => {
      const type = this.append(TypeKind.Struct);
      this.defineStruct(type, { members, packed });
      return type;
    });
  }

  function(result: number, parameters: readonly number[], { variadic = false }: { variadic?: boolean } = {}): number {
    return this.intern(`${result}${variadic ? "." : "("}${parameters.join()}`, () => {
      const type = this.append(TypeKind.Function);
      this.set(type, TypeField.Element, result);
      this.setMembers(type, parameters);
      this.depths[type] = Math.max(this.depths[type], this.depths[result] + 1);
      if (variadic) this.set(type, TypeField.IsVariadic, 1);
      return type;
    });
  }

  /** The type spelled `text`: `x86_amx`, `target(...)`, or a `%name` that is opaque until {@link defineStruct}. */
  opaque(text: string): number {
    return this.intern(text, () => {
      const type = this.append(TypeKind.Opaque);
      this.texts[type] = text;
      if (text[0] === "%") this.named.add(type);
      return type;
    });
  }

  /** Gives a named struct its members. */
  defineStruct(type: number, { members, packed = false }: { members: readonly number[]; packed?: boolean }): void {
    this.set(type, TypeField.Kind, TypeKind.Struct);
    this.setMembers(type, members);
    if (this.named.has(type)) this.depths[type] = 0;
    if (packed) this.packed.add(type);
    layOutType(this, type);
  }

  isPacked(type: number): boolean {
    return this.packed.has(type);
  }

  isVariadic(type: number): boolean {
    return this.field(type, TypeField.IsVariadic) !== 0;
  }

  /** A `%name`, opaque or not. */
  isNamed(type: number): boolean {
    return this.named.has(type);
  }

  /** The number of elements of an array, however large. */
  arrayLength(type: number): bigint {
    return this.hugeLengths.get(type) ?? BigInt(this.length(type));
  }

  /** How deeply the type's spelling nests. */
  depth(type: number): number {
    return this.depths[type];
  }

  /** Equal but for pointees, which LLVM 15 and later ignore. */
  compatible(left: number, right: number): boolean {
    if (left === right) return true;
    const kind = this.kind(left);
    if (kind !== this.kind(right) || this.length(left) !== this.length(right)) return false;
    if (kind === TypeKind.Pointer) return this.addressSpace(left) === this.addressSpace(right);
    if (kind < TypeKind.Vector || kind > TypeKind.Function || this.isNamed(left) || this.isNamed(right)) return false;
    if (kind !== TypeKind.Struct && !this.compatible(this.element(left), this.element(right))) return false;
    if (kind < TypeKind.Struct) return this.arrayLength(left) === this.arrayLength(right);
    if (this.isPacked(left) !== this.isPacked(right) || this.isVariadic(left) !== this.isVariadic(right)) return false;
    return this.membersOf(left).every((member, index) => this.compatible(member, this.member(right, index)));
  }

  /** The type as LLVM spells it. */
  format(type: number): string {
    this.texts[type] ??= this.spell(type);
    return this.texts[type];
  }

  private spell(type: number): string {
    const element = this.element(type);
    switch (this.kind(type)) {
      case TypeKind.Integer:
        return `i${this.bits(type)}`;
      case TypeKind.Pointer: {
        const space = this.addressSpace(type) === 0 ? "" : ` addrspace(${this.addressSpace(type)})`;
        return element === 0 ? `ptr${space}` : `${this.format(element)}${space}*`;
      }
      case TypeKind.Vector:
        return `<${this.length(type)} x ${this.format(element)}>`;
      case TypeKind.ScalableVector:
        return `<vscale x ${this.length(type)} x ${this.format(element)}>`;
      case TypeKind.Array:
        return `[${this.arrayLength(type)} x ${this.format(element)}]`;
    }
    const members = this.membersOf(type).map((member) => this.format(member));
    if (this.kind(type) === TypeKind.Function) {
      return `${this.format(element)} (${(this.isVariadic(type) ? [...members, "..."] : members).join(", ")})`;
    }
    const braced = members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
    return this.isPacked(type) ? `<${braced}>` : braced;
  }

  private intern(key: string, create: () => number): number {
    let type = this.byKey.get(key);
    if (type === undefined) {
      type = create();
      this.byKey.set(key, type);
    }
    return type;
  }

  /** `amount` is a pointer's address space, or else a length. */
  private derive(kind: TypeKind, element: number, amount: number): number {
    this.derived[element] ??= new Map();
    const known = this.derived[element];
    const key = amount * 4 + (kind - TypeKind.Pointer);
    let type = known.get(key);
    if (type === undefined) {
      type = this.appendDerived(kind, element, amount);
      known.set(key, type);
    }
    return type;
  }

  private appendDerived(kind: TypeKind, element: number, amount: number): number {
    const type = this.append(kind);
    this.set(type, TypeField.Element, element);
    this.depths[type] = this.depths[element] + 1;
    if (kind === TypeKind.Pointer) {
      const pointer = this.layout?.pointer(amount);
      this.set(type, TypeField.AddressSpace, amount);
      this.set(type, TypeField.Bits, pointer?.bits ?? 0);
      this.set(type, TypeField.IndexBits, pointer?.indexBits ?? 0);
    } else {
      this.set(type, TypeField.Count, amount);
    }
    if (kind === TypeKind.Vector || kind === TypeKind.ScalableVector) {
      this.set(type, TypeField.Scalar, element);
      for (const field of [TypeField.Bits, TypeField.AddressSpace, TypeField.IndexBits]) {
        this.set(type, field, this.field(element, field));
      }
    }
    layOutType(this, type);
    return type;
  }

  private append(kind: TypeKind): number {
    const type = this.count++;
    if (this.count * TypeField.Size > this.rows.length) this.rows = grow(this.rows, this.count * TypeField.Size);
    this.set(type, TypeField.Kind, kind);
    this.set(type, TypeField.Scalar, type);
    this.set(type, TypeField.AllocSize, -1);
    this.derived.push(undefined);
    this.texts.push(undefined);
    this.depths.push(0);
    return type;
  }

  private setMembers(type: number, members: readonly number[]): void {
    const needed = (this.memberCount + members.length) * MemberField.Size;
    if (needed > this.members.length) this.members = grow(this.members, needed);
    this.set(type, TypeField.FirstMember, this.memberCount);
    this.set(type, TypeField.Count, members.length);
    const { members: rows, depths } = this;
    let depth = depths[type];
    for (
      let index = 0, row = this.memberCount * MemberField.Size;
      index < members.length;
      index++, row += MemberField.Size
    ) {
      rows[row + MemberField.Type] = members[index];
      rows[row + MemberField.Offset] = -1;
      if (depths[members[index]] >= depth) depth = depths[members[index]] + 1;
    }
    depths[type] = depth;
    this.memberCount += members.length;
  }

  private set(type: number, field: TypeField, value: number): void {
    this.rows[type * TypeField.Size + field] = value;
  }
}
