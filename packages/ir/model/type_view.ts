import type { Tenant } from "../engine/tenant.ts";
import { MemberField, TypeField, TypeKind } from "./rows.ts";

/** Reads the rows of a type table. A type is its row number. */
export class TypeView {
  protected readonly tenant: Tenant;

  constructor(tenant: Tenant) {
    this.tenant = tenant;
  }

  /** Rows of {@link TypeField}, as they are now. */
  get rows(): Int32Array {
    this.tenant.collectTypes();
    return this.tenant.types.view();
  }

  get count(): number {
    return this.rows.length / TypeField.Size;
  }

  /** Rows of {@link MemberField}. */
  get members(): Int32Array {
    this.tenant.collectTypes();
    return this.tenant.members.view();
  }

  field(type: number, field: TypeField): number {
    const { types } = this.tenant;
    const index = type * TypeField.Size + field;
    if (!(type >= 0 && (index < types.length || type < this.count))) throw new RangeError(`there is no type ${type}`);
    return types.items[index];
  }

  kind(type: number): TypeKind {
    return this.field(type, TypeField.Kind);
  }

  /** One lane of a vector; any other type itself. */
  scalar(type: number): number {
    return this.field(type, TypeField.Scalar);
  }

  scalarKind(type: number): TypeKind {
    return this.kind(this.scalar(type));
  }

  /** The width of one lane. 0 for what has none, and for pointers when the data layout is unknown. */
  bits(type: number): number {
    return this.field(type, TypeField.Bits);
  }

  /** The width of all lanes together (the least, if scalable). */
  totalBits(type: number): number {
    return this.bits(type) * this.lanes(type);
  }

  /** 1 for anything but a vector. */
  lanes(type: number): number {
    return this.isVector(type) ? this.length(type) : 1;
  }

  /** How many lanes, elements (-1 past 2^31), members or parameters. */
  length(type: number): number {
    return this.field(type, TypeField.Count);
  }

  /** A vector's or array's element, a function's result, or a typed pointer's pointee (0 for `ptr`). */
  element(type: number): number {
    return this.field(type, TypeField.Element);
  }

  /** A struct's member, a function's parameter, or the element of an array or vector. */
  member(type: number, index: number): number {
    const kind = this.kind(type);
    if (kind !== TypeKind.Struct && kind !== TypeKind.Function) return this.element(type);
    return this.memberField(type, index, MemberField.Type);
  }

  /** The members of a struct or the parameters of a function. */
  membersOf(type: number): number[] {
    return Array.from({ length: this.length(type) }, (_, index) => this.member(type, index));
  }

  /** Bytes from the start of a struct to one of its members. -1 if unknown. */
  memberOffset(type: number, index: number): number {
    return this.memberField(type, index, MemberField.Offset);
  }

  addressSpace(type: number): number {
    return this.field(type, TypeField.AddressSpace);
  }

  /** The width of GEP arithmetic. 0 if unknown. */
  indexBits(type: number): number {
    return this.field(type, TypeField.IndexBits);
  }

  /** Bytes from one array element to the next. -1 if unknown. */
  allocSize(type: number): number {
    return this.field(type, TypeField.AllocSize);
  }

  /** The ABI alignment in bytes. 0 if unknown. */
  alignment(type: number): number {
    return this.field(type, TypeField.Alignment);
  }

  /** Fixed or scalable. */
  isVector(type: number): boolean {
    return this.scalar(type) !== type;
  }

  isAggregate(type: number): boolean {
    const kind = this.kind(type);
    return kind === TypeKind.Array || kind === TypeKind.Struct;
  }

  /** An integer or a vector of them. */
  hasIntegerLanes(type: number): boolean {
    return this.scalarKind(type) === TypeKind.Integer;
  }

  /** A float or a vector of them. */
  hasFloatLanes(type: number): boolean {
    const kind = this.scalarKind(type);
    return kind >= TypeKind.Half && kind <= TypeKind.PpcFp128;
  }

  /** A pointer or a vector of them. */
  hasPointerLanes(type: number): boolean {
    return this.scalarKind(type) === TypeKind.Pointer;
  }

  /** Both are scalars, or vectors of one length. */
  sameShape(left: number, right: number): boolean {
    if (!this.isVector(left)) return !this.isVector(right);
    return this.kind(left) === this.kind(right) && this.length(left) === this.length(right);
  }

  private memberField(type: number, index: number, field: MemberField): number {
    const row = this.field(type, TypeField.FirstMember) + index;
    return this.tenant.members.items[row * MemberField.Size + field];
  }
}
