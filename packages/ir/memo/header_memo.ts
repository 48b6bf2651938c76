import { TypeKind } from "../model/rows.ts";
import { AttributePlace, parseAttributes } from "../parse/attributes.ts";
import { rethrowUnlessRefused } from "../parse/lexer.ts";
import type { Reader } from "../parse/reader.ts";
import { Token } from "../parse/tokens.ts";
import { GlobalMemo } from "./global_memo.ts";
import type { Machine } from "./machine.ts";
import { parsePlainType } from "./phrase_reader.ts";
import { Entity, Job, Phrase } from "./records.ts";

/** Small enough to stay in the cache between the copy and the scan. */
const WINDOW_BYTES = 1 << 19;
const LARGEST_WINDOW = 1 << 23;
const MOST_ENTITIES = 1 << 15;

/**
 * Speeds up the index pass of a large module. WASM finds the ends of bodies and metadata nodes, and groups the headers
 * that differ only in their names, parameters and array types. The parser reads the first header of each group,
 * and the others are copies of it.
 */
export class HeaderMemo {
  private readonly machine: Machine;
  private readonly reader: Reader;
  private readonly parseEntity: () => void;
  private readonly globals: GlobalMemo;
  /** Where the next entity starts. */
  private position: number;

  /** `parseEntity` reads the entity at `reader`. */
  constructor(machine: Machine, reader: Reader, parseEntity: () => void) {
    this.machine = machine;
    this.reader = reader;
    this.parseEntity = parseEntity;
    this.globals = reader.scope.globals = new GlobalMemo(machine);
    this.position = reader.start;
    machine.host.learnPhrase = (_kind, start, end, _detail, record) => this.learnParameter(start, end, record >>> 2);
    machine.host.internSignature = (result, parameters, count, isVariadic) => {
      const { heap } = machine;
      const types: number[] = [];
      for (let index = 0; index < count; index++) types.push(heap[(parameters >>> 2) + index]);
      return reader.scope.types.function(result, types, { variadic: isVariadic !== 0 });
    };
  }

  /** Reads to the end of the module. */
  run(): void {
    const { machine } = this;
    const { length } = this.reader.source;
    for (let size = WINDOW_BYTES; this.position < length; ) {
      const start = this.position;
      const end = Math.min(length, start + size);
      if (size > LARGEST_WINDOW || !machine.load(start, end, MOST_ENTITIES)) {
        // A long way, so that text which the outline cannot follow is scanned only a few times.
        this.parseUpTo(Math.min(length, start + LARGEST_WINDOW / 2));
        size = WINDOW_BYTES;
        continue;
      }
      this.readWindow(end);
      // The window's last entity may be cut short. It starts the next window, which is larger if nothing else fitted.
      size = this.position === start ? 4 * size : WINDOW_BYTES;
    }
  }

  private parseUpTo(end: number): void {
    const { reader } = this;
    if (this.position >= end) return;
    reader.seek(this.position);
    // The outline would only stop at each of the many types.
    while ((reader.start < end && !reader.at(Token.End)) || reader.at(Token.LocalName)) this.parseEntity();
    this.position = reader.start;
  }

  private readWindow(end: number): void {
    const { machine, globals } = this;
    const { metadataStarts, source } = this.reader.scope;
    while (this.position < end) {
      machine.set(Job.GlobalCount, globals.count);
      machine.set(Job.MetadataCount, metadataStarts.length);
      this.position = machine.exports.outline(this.position - machine.textShift) + machine.textShift;
      globals.addTaken();
      this.addTakenMetadata();
      const next = this.offsetIn(Entity.Next);
      if (next >= end && end < source.length) return;
      if (this.entity(Entity.Description) !== 0) this.learn();
      this.parseUpTo(next);
    }
  }

  private addTakenMetadata(): void {
    const { machine } = this;
    const { heap } = machine;
    const { metadataStarts } = this.reader.scope;
    const first = machine.get(Job.Nodes) >>> 2;
    const end = first + ((machine.get(Job.MetadataCount) - metadataStarts.length) | 0);
    for (let listed = first; listed < end; listed++) metadataStarts.push(heap[listed]);
  }

  private entity(field: Entity): number {
    return this.machine.heap[(this.machine.get(Job.Entity) >>> 2) + field];
  }

  private offsetIn(field: Entity): number {
    return this.entity(field) + this.machine.textShift;
  }

  /** With the module's own reader, since what a parameter shows of the dialect holds for the module. */
  private learnParameter(start: number, end: number, record: number): void {
    const { heap, textShift } = this.machine;
    const { reader } = this;
    reader.isTentative = true;
    try {
      reader.seek(start + textShift);
      heap[record + Phrase.Type] = parsePlainType(reader);
      parseAttributes(reader, AttributePlace.Value);
      if (reader.previousEnd === end + textShift) heap[record + Phrase.Dialect] = reader.dialect;
    } catch (error) {
      rethrowUnlessRefused(error);
      reader.nesting = 0;
    } finally {
      reader.isTentative = false;
    }
  }

  /** Parses a header, which becomes its shape's model if the parser sees the same parts as the outline. */
  private learn(): void {
    const { reader, globals } = this;
    const { count } = globals;
    const inner = this.entity(Entity.Inner) && this.offsetIn(Entity.Inner);
    reader.knownBrackets = { start: inner, end: this.offsetIn(Entity.InnerEnd) };
    this.parseUpTo(this.position + 1);
    if (globals.count === count || reader.previousEnd !== this.offsetIn(Entity.End)) return;
    const { kind, bodyStart, isDeclaration, valueStart, nameStart, nameEnd, valueType } = globals.at(count);
    const parsedInner = kind === "function" ? bodyStart : inner && !isDeclaration && valueStart;
    if (
      parsedInner !== inner ||
      nameStart !== this.offsetIn(Entity.NameStart) ||
      nameEnd !== this.offsetIn(Entity.NameEnd)
    )
      return;
    const { types } = reader.scope;
    const isArray = types.kind(valueType) === TypeKind.Array && valueStart >= this.offsetIn(Entity.ArrayTypeEnd);
    if (this.entity(Entity.ArrayType) !== 0 && !isArray) return;
    this.machine.exports.adoptModel(valueType, kind === "function" ? types.element(valueType) : valueType);
  }
}
