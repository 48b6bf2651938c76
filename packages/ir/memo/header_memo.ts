import { AttributePlace, parseAttributes } from "../parse/attributes.ts";
import { GlobalEntry } from "../parse/global_entry.ts";
import { rethrowUnlessRefused } from "../parse/lexer.ts";
import type { Reader } from "../parse/reader.ts";
import { Token } from "../parse/tokens.ts";
import type { Machine } from "./machine.ts";
import { parsePlainType } from "./phrase_reader.ts";
import { Entity, EntityKind, Job, KnownGlobal, Phrase } from "./records.ts";

/** Small enough to stay in the cache between the copy and the scan. */
const WINDOW_BYTES = 1 << 19;
const LARGEST_WINDOW = 1 << 23;
const MOST_ENTITIES = 1 << 15;

/**
 * Speeds up the index pass of a large module. WASM finds the ends of bodies and metadata nodes, and groups the headers
 * that differ only in their names and parameters. The parser reads the first header of each group, and the others are
 * copies of it.
 */
export class HeaderMemo {
  private readonly machine: Machine;
  private readonly reader: Reader;
  private readonly parseEntity: () => void;
  /** By shape. */
  private readonly models: (GlobalEntry | undefined)[] = [];
  /** Where the next entity starts. */
  private position: number;

  /** `parseEntity` reads the entity at `reader`. */
  constructor(machine: Machine, reader: Reader, parseEntity: () => void) {
    this.machine = machine;
    this.reader = reader;
    this.parseEntity = parseEntity;
    this.position = reader.start;
    machine.host.learnPhrase = (_kind, start, end, _detail, record) => this.learnParameter(start, end, record >>> 2);
    machine.host.internSignature = (result, parameters, count, isVariadic) => {
      const types = [...machine.heap.subarray(parameters >>> 2, (parameters >>> 2) + count)];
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
      const count = machine.exports.outline(start - machine.textShift);
      const first = machine.get(Job.Nodes) >>> 2;
      for (let index = 0; index < count; index++) this.offer(first + index * Entity.Size);
      // The window's last entity may be cut short. It starts the next window, which is larger if nothing else fitted.
      this.parseUpTo(machine.get(Job.LastStart) + machine.textShift);
      if (end === length && this.position === start) this.parseUpTo(length);
      size = this.position === start ? 4 * size : WINDOW_BYTES;
    }
  }

  private parseUpTo(end: number): void {
    const { reader } = this;
    if (this.position >= end) return;
    reader.seek(this.position);
    while (reader.start < end && !reader.at(Token.End)) this.parseEntity();
    this.position = reader.start;
  }

  private offer(entity: number): void {
    const { heap, textShift } = this.machine;
    const start = heap[entity + Entity.Start] + textShift;
    if (this.position < start) this.parseUpTo(start);
    if (this.position !== start) return;
    const kind = heap[entity + Entity.Kind];
    const model = kind === EntityKind.Metadata ? undefined : this.models[kind];
    // What is not taken, such as a second definition of a name, is left for the parser.
    if (kind === EntityKind.Metadata ? this.takeMetadata(entity) : model && this.takeCopy(entity, model)) {
      this.position = heap[entity + Entity.Next] + textShift;
    } else if (kind !== EntityKind.Metadata) this.learn(entity);
  }

  private takeMetadata(entity: number): boolean {
    const { heap, textShift } = this.machine;
    const { metadataStarts } = this.reader.scope;
    if (metadataStarts[heap[entity + Entity.Key]] !== undefined) return false;
    metadataStarts[heap[entity + Entity.Key]] = heap[entity + Entity.Inner] + textShift;
    return true;
  }

  private takeCopy(entity: number, model: GlobalEntry): boolean {
    const { heap, textShift } = this.machine;
    const { scope } = this.reader;
    const nameStart = heap[entity + Entity.NameStart] + textShift;
    const nameEnd = heap[entity + Entity.NameEnd] + textShift;
    const valueType =
      model.header.kind === "function"
        ? this.machine.exports.readSignature(nameEnd - textShift, scope.types.element(model.valueType))
        : model.valueType;
    if (valueType === 0) return false;
    if (!scope.globalNames.add(nameStart, nameEnd, heap[entity + Entity.Key], scope.globals.length + 1)) return false;
    const record = heap[entity + Entity.Record] >>> 2;
    heap[record + KnownGlobal.Index] = scope.globals.length;
    heap[record + KnownGlobal.ValueType] = valueType;
    heap[record + KnownGlobal.Description] = heap[entity + Entity.Description];
    const global = new GlobalEntry(scope, this.position, model.header);
    global.valueType = valueType;
    global.nameStart = nameStart;
    global.nameEnd = nameEnd;
    if (model.bodyStart !== 0) {
      global.bodyStart = heap[entity + Entity.Inner] + textShift;
      global.end = heap[entity + Entity.End] + textShift;
    }
    scope.globals.push(global);
    return true;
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
  private learn(entity: number): void {
    const { heap, textShift } = this.machine;
    const { reader } = this;
    const { globals } = reader.scope;
    const count = globals.length;
    const end = heap[entity + Entity.End] + textShift;
    const inner = heap[entity + Entity.Inner] && heap[entity + Entity.Inner] + textShift;
    reader.knownBrackets = { start: inner, end: heap[entity + Entity.InnerEnd] + textShift };
    this.parseUpTo(this.position + 1);
    if (globals.length === count || reader.previousEnd !== end) return;
    const global = globals[count];
    const parsedInner =
      global.kind === "function" ? global.bodyStart : inner && !global.isDeclaration && global.valueStart;
    if (parsedInner !== inner || global.nameStart !== heap[entity + Entity.NameStart] + textShift) return;
    const shape = heap[entity + Entity.Kind];
    while (this.models.length < shape) this.models.push(undefined);
    this.models[shape] = global;
  }
}
