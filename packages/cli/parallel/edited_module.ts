import { type Module, ModuleWriter } from "@dagfold/ir";
import { type Receipt, Spool } from "../io/spool.ts";
import type { BatchResult, Edit } from "./batches.ts";

const memoryBudget = 32 * 1024 * 1024;
const bytesPerWrite = 1024 * 1024;

/** A module and the new text of its changed functions. They wait here until they can be written. */
export class EditedModule {
  readonly module: Module;
  private readonly spool = new Spool(memoryBudget);
  private readonly batches: { edits: Edit[]; text: Receipt }[] = [];
  private readonly batchCount: number;

  constructor(module: Module, batchCount: number) {
    this.batchCount = batchCount;
    this.module = module;
  }

  add({ batch, edits, text }: BatchResult): void {
    this.batches[batch] = { edits, text: this.spool.put(text) };
  }

  changedNames(): string[] {
    return this.batches.flatMap(({ edits }) => edits.map(({ index }) => this.module.functions[index].name));
  }

  /**
   * The whole new module, in groups of chunks that are each worth a system call. An empty group means that the next
   * batch is not in yet. With `isLastUse`, text is let go once it has been given.
   */
  *content({ isLastUse = false } = {}): Generator<Uint8Array[]> {
    const group: Uint8Array[] = [];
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
      let offset = 0;
      for (const { index, length, declarations } of batch.edits) {
        writer.replace(this.module.functions[index], { text: text.subarray(offset, offset + length), declarations });
        offset += length;
      }
      if (size < bytesPerWrite) continue;
      yield group.splice(0);
      size = 0;
    }
    writer.finish();
    yield group;
  }
}
