import { IntList } from "../model/int_list.ts";
import { TypeField } from "../model/rows.ts";
import { Store } from "../model/store.ts";
import type { Engine, ParseOptions } from "./engine.ts";
import { noteUse, vacantEngine } from "./pool.ts";

/**
 * A module's claim on instances. It keeps the text and a copy of the type table, from which any instance can be made to
 * hold the module, with the same numbers for its types.
 */
export class Tenant {
  readonly source: Uint8Array;
  /** The copies. They lack what the last instance has added since {@link collectTypes}. */
  readonly types: IntList = new IntList();
  readonly members: IntList = new IntList();
  private readonly copies: [Store, IntList][] = [
    [Store.Types, this.types],
    [Store.Members, this.members],
    [Store.TypeTexts, new IntList()],
  ];
  private readonly options: ParseOptions;
  /** The instance in which the view does its own work. */
  private home: Engine;
  /** The only instance that may have types which the copies lack. */
  private last: Engine | undefined;
  /** The instances that have held the module since it last changed a type. */
  private visited = new WeakSet<Engine>();

  /** Indexes the module. */
  constructor(source: Uint8Array, options: ParseOptions) {
    this.source = source;
    this.options = options;
    this.home = vacantEngine(source.length);
    this.enter(this.home);
  }

  /** Runs `action` on an instance that holds the module. Strings and arrays that it gets there last until it returns. */
  use<Result>(action: (engine: Engine) => Result): Result {
    if (this.home.tenant === this) noteUse(this.home);
    else this.home = vacantEngine(this.source.length);
    const engine = this.home;
    this.enter(engine);
    const mark = engine.exports.scratchMark();
    try {
      return action(engine);
    } finally {
      engine.exports.releaseScratch(mark);
    }
  }

  /** Makes `engine` hold the module and all its types. If it has the module already, its current rows stay. */
  enter(engine: Engine): void {
    if (engine === this.last) return;
    this.collectTypes();
    const isIndexed = engine.tenant === this && this.visited.has(engine);
    if (!isIndexed) engine.index(this.source, this.options);
    const knownTypes = engine.rows(Store.Types).length / TypeField.Size;
    if (this.types.length > 0) {
      for (const [store, copy] of this.copies)
        engine.setRows(store, copy.view(), isIndexed ? engine.rows(store).length : 0);
      engine.exports.adoptTypes(knownTypes);
    }
    engine.tenant = this;
    this.visited.add(engine);
    this.last = engine;
  }

  leave(engine: Engine): void {
    if (engine !== this.last) return;
    this.collectTypes();
    this.last = undefined;
  }

  collectTypes(): void {
    const { last } = this;
    if (last) for (const [store, copy] of this.copies) copy.append(last.rows(store).subarray(copy.length));
  }

  /** For a change to a row that exists, which the last instance has just made. */
  forgetCopies(): void {
    for (const [, copy] of this.copies) copy.length = 0;
    this.visited = new WeakSet(this.last && [this.last]);
  }
}
