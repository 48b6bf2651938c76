import type { Rows } from "../model/body.ts";
import { TypeKind } from "../model/rows.ts";
import type { TypeTable } from "../model/type_table.ts";
import { Locals } from "./locals.ts";
import { Reader } from "./reader.ts";
import { RowBuilder } from "./row_builder.ts";
import type { Scope } from "./scope.ts";

/** In place of a type: a callee, which is written without one. */
export const ANY_POINTER = -1;

/** The state of parsing one function or initializer. The grammar is in functions that take it. */
export class Parser {
  readonly scope: Scope;
  readonly types: TypeTable;
  readonly reader: Reader;
  /** For a look at something elsewhere in the module. */
  readonly sideReader: Reader;
  readonly rows = new RowBuilder();
  readonly locals: Locals;
  readonly booleanType: number;
  readonly indexType: number;
  readonly labelType: number;
  returnType = 0;
  /** The attachments of the last instruction, if any, come after this offset. */
  attachmentsStart = 0;
  /** The function type that the last call writes, or 0. */
  writtenSignature = 0;
  /** The `AttributeBit` set of the function. */
  functionBits = 0;
  /** A set of `Spelling`. */
  spelling = 0;
  /** Values whose type is not written, such as allocas, are typed pointers. */
  typedPointers = false;
  /** The printer could not write the function back once changed. */
  unprintable = false;

  constructor(scope: Scope) {
    this.scope = scope;
    this.types = scope.types;
    this.reader = new Reader(scope);
    this.sideReader = new Reader(scope);
    this.locals = new Locals(scope.source);
    this.reader.checksBrackets = true;
    this.booleanType = scope.types.integer(1);
    this.indexType = scope.types.integer(32);
    this.labelType = scope.types.simple(TypeKind.Label);
  }

  reset(start: number, end: number, reuse?: Rows): void {
    const { reader } = this;
    this.rows.reset(end - start, reuse);
    this.locals.clear();
    this.spelling = 0;
    this.unprintable = false;
    reader.dialect = this.scope.dialect;
    reader.sawTypedPointer = this.scope.hasTypedPointers;
    reader.nesting = this.sideReader.nesting = 0;
    reader.seek(start);
  }

  /** The type of an address whose type is not written. */
  pointerTo(pointee: number, addressSpace: number): number {
    if (this.typedPointers) return this.types.pointer({ addressSpace, pointee });
    return addressSpace === 0 ? this.scope.pointerType : this.types.pointer({ addressSpace });
  }

  /** A type, quoted for a message. */
  show(type: number): string {
    if (type === ANY_POINTER) return "a pointer";
    const text = this.types.format(type);
    return `'${text.length > 200 ? `${text.slice(0, 197)}...` : text}'`;
  }

  /** Fails at the waiting operand `position`, whose type is not `wanted`. */
  wrongOperand(position: number, wanted: string): never {
    return this.reader.fail(
      `expected ${wanted}, found ${this.show(this.rows.typeAt(position))}`,
      this.rows.startAt(position),
    );
  }

  requireType(position: number, type: number): void {
    const found = this.rows.typeAt(position);
    if (found !== type && !this.types.compatible(found, type)) this.wrongOperand(position, this.show(type));
  }

  requirePointer(position: number): void {
    if (this.types.kind(this.rows.typeAt(position)) !== TypeKind.Pointer) this.wrongOperand(position, "a pointer");
  }
}
