// One instance of the WASM core, and the crossing of rows into and out of it.
import {
  type Body,
  MemberField,
  type Module,
  NodeField,
  OperandField,
  SourceError,
  Trait,
  TypeField,
  TypeKind,
  type TypeTable,
  unpackBody,
} from "@dagfold/ir";
import { describeIntrinsic, promisesNoMore } from "./module_queries.ts";
import { type PackStop, Status } from "./status.ts";

/** What assembly/mod.ts exports. */
interface Exports {
  memory: WebAssembly.Memory;
  status(): number;
  resetModule(): void;
  growTypeRows(length: number): number;
  growMemberRows(length: number): number;
  reserveRows(nodes: number, operands: number, words: number): void;
  loadFunction(entry: number, traits: number, dialect: number): void;
  reservePack(length: number): number;
  combinePack(fuel: number): PackStop;
  addRuleTable(length: number, firstId: number): number;
  setTracing(isOn: boolean): void;
  beginPass(fuel: number): void;
  beginQueries(): void;
  combine(): boolean;
  scalarize(loadsAndStores: boolean, variableIndices: boolean, minimumBits: number): void;
  combineCount(): number;
  combineName(id: number): number;
  combineSummary(id: number): number;
}

/** Hears of each rewrite, once before it is made and once after. */
export interface RewriteListener {
  before(removed: number[]): void;
  after(rewrite: { id: number; root: number; replacement: number; added: number[] }): void;
}

export class Core {
  readonly exports: Exports;
  /** Answers for the rules that were compiled to ask; see `mayFire` in assembly/host.ts. */
  mayFire: (variant: number, types: Int32Array) => boolean = () => false;
  private readonly statusIndex: number;
  private listener: RewriteListener | undefined;
  private module: Module | undefined;
  private loaded: (() => Body) | undefined;
  private copiedTypes = { table: undefined as TypeTable | undefined, count: 0, memberCount: 0 };
  private view = new Int32Array(0);

  constructor(binary: WebAssembly.Module) {
    const abort = (message: number, file: number, line: number): never => {
      throw new Error(
        `the core stopped at ${this.string(file)}:${line}: ${this.string(message) || "assertion failed"}`,
      );
    };
    const instance = new WebAssembly.Instance(binary, { env: { abort }, host: this.hostFunctions() });
    this.exports = instance.exports as unknown as Exports;
    this.statusIndex = this.exports.status() >>> 2;
  }

  /** All of the core's memory, as words. Any call into the core can end this view's life. */
  get words(): Int32Array {
    if (this.view[0] === undefined) this.view = new Int32Array(this.exports.memory.buffer);
    return this.view;
  }

  /** `length` words from a byte address. */
  wordsAt(address: number, length: number): Int32Array {
    return this.words.subarray(address >>> 2, (address >>> 2) + length);
  }

  write(address: number, words: Int32Array): void {
    this.words.set(words, address >>> 2);
  }

  string(address: number): string {
    if (address === 0) return "";
    const bytes = this.words[(address >>> 2) - 1];
    return String.fromCharCode(...new Uint16Array(this.exports.memory.buffer, address >>> 0, bytes / 2));
  }

  status(field: Status): number {
    this.exports.status();
    return this.words[this.statusIndex + field];
  }

  listen(listener: RewriteListener): void {
    this.listener = listener;
    this.exports.setTracing(true);
  }

  /** Copies a function in. Its nodes keep their numbers. */
  load(body: Body): void {
    this.module = body.module;
    this.loaded = () => body;
    this.copyTypes(body.module.types);
    const { exports, statusIndex } = this;
    const { nodeCount, operandCount, wordCount } = body;
    exports.reserveRows(nodeCount, operandCount, wordCount);
    exports.status();
    const { words } = this;
    words.set(body.nodeRows(), words[statusIndex + Status.Nodes] >>> 2);
    words.set(body.operandRows(), words[statusIndex + Status.Operands] >>> 2);
    if (wordCount > 1) words.set(body.words.subarray(0, wordCount), words[statusIndex + Status.Words] >>> 2);
    exports.loadFunction(body.entry, body.traits, body.dialect);
  }

  /** Copies a pack in. `combinePack` loads its functions in turn. */
  loadPack(module: Module, pack: Int32Array): void {
    this.module = module;
    this.loaded = () => unpackBody(module, { pack, at: this.status(Status.PackPlace) });
    this.copyTypes(module.types);
    this.write(this.exports.reservePack(pack.length), pack);
  }

  /** The loaded function as it is now. It is a view, and valid until the next call into the core. */
  body(): Body {
    this.exports.status();
    const { words, statusIndex } = this;
    const { buffer } = words;
    const nodeCount = words[statusIndex + Status.NodeCount];
    const operandCount = words[statusIndex + Status.OperandCount];
    const wordCount = words[statusIndex + Status.WordCount];
    return this.source().withRows({
      nodes: new Int32Array(buffer, words[statusIndex + Status.Nodes] >>> 0, nodeCount * NodeField.Size),
      nodeCount,
      operands: new Int32Array(buffer, words[statusIndex + Status.Operands] >>> 0, operandCount * OperandField.Size),
      operandCount,
      words: new Int32Array(buffer, words[statusIndex + Status.Words] >>> 0, wordCount),
      wordCount,
    });
  }

  /** The loaded function as it came. */
  source(): Body {
    if (!this.loaded) throw new Error("no function is loaded");
    return this.loaded();
  }

  /** Copies the rows that were appended since the last time. */
  private copyTypes(table: TypeTable): void {
    if (table !== this.copiedTypes.table) {
      this.exports.resetModule();
      this.copiedTypes = { table, count: 0, memberCount: 0 };
    }
    const { count, memberCount } = this.copiedTypes;
    if (table.count === count) return;
    const types = table.rows.subarray(count * TypeField.Size, table.count * TypeField.Size);
    this.write(this.exports.growTypeRows(table.count * TypeField.Size) + count * TypeField.Size * 4, types);
    const members = table.members.subarray(memberCount * MemberField.Size, table.memberCount * MemberField.Size);
    const membersAddress = this.exports.growMemberRows(table.memberCount * MemberField.Size);
    this.write(membersAddress + memberCount * MemberField.Size * 4, members);
    this.copiedTypes = { table, count: table.count, memberCount: table.memberCount };
  }

  private intern(make: (types: TypeTable) => number): number {
    const { types } = this.module as Module;
    const type = make(types);
    this.copyTypes(types);
    return type;
  }

  /** What assembly/host.ts declares. */
  private hostFunctions(): WebAssembly.ModuleImports {
    return {
      internType: (kind: TypeKind, size: number, element: number) =>
        this.intern((types) => {
          if (kind === TypeKind.Integer) return types.integer(size);
          if (kind < TypeKind.Vector) return types.float(kind);
          return types.vector(element, size, { scalable: kind === TypeKind.ScalableVector });
        }),
      internPointer: (addressSpace: number, pointee: number) =>
        this.intern((types) =>
          types.pointer({ addressSpace, pointee: this.source().traits & Trait.TypedPointers ? pointee : 0 }),
        ),
      internPair: (first: number, second: number) => this.intern((types) => types.struct([first, second])),
      readGlobal: (index: number, offset: number, length: number, into: number) => {
        const module = this.module as Module;
        const bytes = module.readConstantBytes(module.globalAt(index), { offset, length });
        if (bytes) new Uint8Array(this.exports.memory.buffer).set(bytes, into >>> 0);
        return bytes !== undefined;
      },
      describeIntrinsic: (index: number) => describeIntrinsic((this.module as Module).globalAt(index)),
      promisesNoMore: (first: number, second: number) => promisesNoMore(this.source(), { first, second }),
      mayFire: (variant: number, types: number, length: number) => this.mayFire(variant, this.wordsAt(types, length)),
      beforeRewrite: (removed: number, count: number) => this.listener?.before([...this.wordsAt(removed, count)]),
      afterRewrite: (id: number, root: number, replacement: number, added: number, count: number) =>
        this.listener?.after({ id, root, replacement, added: [...this.wordsAt(added, count)] }),
      rejectUse: (use: number) => {
        const { module, operands } = this.source();
        const { source, fileName } = module;
        const offset = operands[use * OperandField.Size + OperandField.TextStart];
        const name = new TextDecoder().decode(
          source.slice(offset, operands[use * OperandField.Size + OperandField.TextEnd]),
        );
        throw new SourceError(`'${name}' is not defined on every path to this use`, { source, fileName, offset });
      },
    };
  }
}
