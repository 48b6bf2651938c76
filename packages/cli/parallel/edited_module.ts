import { type Module, ModuleWriter } from "@dagfold/ir";
import { type Receipt, Spool } from "../io/spool.ts";
import type { BatchResult, Edit } from "./batches.ts";

const memoryBudget = 64 * 1024 * 1024;
const bytesPerWrite = 1024 * 1024;

/** A module and the new text of its changed functions. They wait here until they can be written. */
export class EditedModule {
  readonly module: Module;
  private readonly spool = new Spool(memoryBudget);
  private readonly batches: { edits: Edit[]; text: Receipt; onWritten?: () => void }[] = [];
  private readonly batchCount: number;

  constructor(module: Module, batchCount: number) {
    this.batchCount = batchCount;
    this.module = module;
  }

  /** `release` hears when the result's text is no longer needed. */
  add({ batch, edits, text }: BatchResult, release: () => void): void {
    const isKept = this.spool.hasRoomFor(text);
    this.batches[batch] = { edits, text: this.spool.put(text), onWritten: isKept ? release : undefined };
    if (!isKept) release();
  }

  changedNames(): string[] {
    return this.batches.flatMap(({ edits }) =>
      edits.flatMap(({ functions }) => functions.map((index) => this.module.functions[index].name)),
    );
  }

  /**
   * The whole new module, in groups of chunks that are each worth a system call. An empty group means that the next
   * batch is not in yet. With `isLastUse`, a group is valid only until the next is asked for.
   */
  *content({ isLastUse = false } = {}): Generator<Uint8Array[]> {
    const group: Uint8Array[] = [];
    const releases: (() => void)[] = [];
    let size = 0;
    const writer = new ModuleWriter(this.module, (chunk) => {
      group.push(chunk);
      size += chunk.length;
    });
    for (let place = 0; place < this.batchCount; place++) {
      while (!this.batches[place]) yield [];
      const batch = this.batches[place];
      const text = batch.text();
      if (isLastUse) delete this.batches[place];
      if (isLastUse && batch.onWritten) releases.push(batch.onWritten);
      let offset = 0;
      for (const { start, end, length, declarations } of batch.edits) {
        writer.replace({ start, end }, { text: text.subarray(offset, offset + length), declarations });
        offset += length;
      }
      if (size < bytesPerWrite) continue;
      yield group.splice(0);
      size = 0;
      for (const release of releases.splice(0)) release();
    }
    writer.finish();
    yield group;
  }
}
