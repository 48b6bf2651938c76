import type { Engine } from "../engine/engine.ts";
import { Tenant } from "../engine/tenant.ts";
import type { DataLayout } from "./data_layout.ts";
import { TypeField, TypeKind } from "./rows.ts";
import { TypeView } from "./type_view.ts";

/** The types of a module. Rows are interned and only ever appended, so equal types have equal numbers. */
export class TypeTable extends TypeView {
  readonly layout: DataLayout | undefined;
  private readonly integers: number[] = [];
  private readonly texts: string[] = [];

  /** Without a layout, pointers have no width and only `i8` and its arrays have a size. A module passes its own `tenant`. */
  constructor(layout?: DataLayout, tenant: Tenant = new Tenant(new Uint8Array(0), { defaultLayout: layout?.text })) {
    super(tenant);
    this.layout = layout;
  }

  integer(bits: number): number {
    if (!(bits >= 1)) throw new RangeError(`no integer type has ${bits} bits`);
    this.integers[bits] ??= this.ask([], ({ exports }) => exports.integerType(bits));
    return this.integers[bits];
  }

  float(kind: TypeKind): number {
    return this.simple(kind);
  }

  /** `void`, `label`, `metadata`, `token` or a float. */
  simple(kind: TypeKind): number {
    const isFloat = kind >= TypeKind.Half && kind <= TypeKind.PpcFp128;
    if (!isFloat && kind !== TypeKind.Void && !(kind >= TypeKind.Label && kind <= TypeKind.Token)) {
      throw new RangeError(`a type of kind ${kind} has parts`);
    }
    return this.ask([], ({ exports }) => exports.simpleType(kind));
  }

  /** `ptr`, or with a pointee a typed pointer. */
  pointer({ addressSpace = 0, pointee = 0 }: { addressSpace?: number; pointee?: number } = {}): number {
    return this.ask([pointee], ({ exports }) => exports.pointerType(pointee, addressSpace));
  }

  vector(element: number, lanes: number, { scalable = false }: { scalable?: boolean } = {}): number {
    const kind = scalable ? TypeKind.ScalableVector : TypeKind.Vector;
    return this.ask([element], ({ exports }) => exports.vectorOfKind(element, lanes, kind));
  }

  /** `scalar`, in as many lanes as `shape` has. */
  withScalar(shape: number, scalar: number): number {
    const scalable = this.kind(shape) === TypeKind.ScalableVector;
    return this.isVector(shape) ? this.vector(scalar, this.length(shape), { scalable }) : scalar;
  }

  array(element: number, count: number | bigint): number {
    return this.ask([element], ({ exports }) => exports.arrayType(element, BigInt(count)));
  }

  /** A literal struct. */
  struct(members: readonly number[], { packed = false }: { packed?: boolean } = {}): number {
    return this.ask(members, (engine) => engine.exports.structType(pushMembers(engine, members), packed));
  }

  function(result: number, parameters: readonly number[], { variadic = false }: { variadic?: boolean } = {}): number {
    return this.ask([result, ...parameters], (engine) =>
      engine.exports.functionType(result, pushMembers(engine, parameters), variadic),
    );
  }

  /** The type spelled `text`: `x86_amx`, `target(...)`, or a `%name` that is opaque until {@link defineStruct}. */
  opaque(text: string): number {
    return this.ask([], (engine) => engine.exports.opaqueType(engine.newString(text)));
  }

  /** Gives a named struct its members. */
  defineStruct(type: number, { members, packed = false }: { members: readonly number[]; packed?: boolean }): void {
    if (!this.isNamed(type)) throw new RangeError(`${this.format(type)} is not a named type`);
    this.ask(members, (engine) => engine.exports.defineStruct(type, pushMembers(engine, members), packed));
    this.tenant.forgetCopies();
  }

  isPacked(type: number): boolean {
    return this.field(type, TypeField.IsPacked) !== 0;
  }

  isVariadic(type: number): boolean {
    return this.field(type, TypeField.IsVariadic) !== 0;
  }

  /** A `%name`, opaque or not. */
  isNamed(type: number): boolean {
    return this.field(type, TypeField.IsNamed) !== 0;
  }

  /** The number of elements of an array, however large. */
  arrayLength(type: number): bigint {
    if (this.length(type) >= 0) return BigInt(this.length(type));
    const [low, high] = [TypeField.ArrayLength, TypeField.ArrayLengthHigh].map((half) =>
      BigInt(this.field(type, half) >>> 0),
    );
    return (high << 32n) | low;
  }

  /** How deeply the type's spelling nests. */
  depth(type: number): number {
    return this.field(type, TypeField.Depth);
  }

  /** Equal but for pointees, which LLVM 15 and later ignore. */
  compatible(left: number, right: number): boolean {
    return left === right || this.ask([left, right], ({ exports }) => exports.isCompatible(left, right) !== 0);
  }

  /** The type as LLVM spells it. */
  format(type: number): string {
    this.texts[type] ??= this.ask([type], (engine) => engine.string(engine.exports.typeText(type)));
    return this.texts[type];
  }

  /** Runs `action` on an instance that holds the table, once it is sure that `types` are rows of it. */
  ask<Result>(types: readonly number[], action: (engine: Engine) => Result): Result {
    for (const type of types) this.kind(type);
    return this.tenant.use(action);
  }
}

function pushMembers({ exports }: Engine, members: readonly number[]): number {
  const base = exports.memberBase();
  for (const member of members) exports.pushMember(member);
  return base;
}
