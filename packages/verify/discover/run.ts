// Combines the user's sources with one set of rules.
import { type CombineOptions, Optimizer, partCount } from "@dagfold/combine-core";
import { AddedDeclarations, type Module, parseModule } from "@dagfold/ir";

export interface Source {
  /** Names it in messages and examples. */
  name: string;
  /** Textual LLVM IR. */
  text: string | Uint8Array;
}

export class Run {
  private readonly optimizer: Optimizer;

  constructor(options: CombineOptions) {
    this.optimizer = new Optimizer({ ...options, timesPhases: false });
  }

  /** The combined text, in pieces. */
  combine({ name, text }: Source): Uint8Array<ArrayBuffer>[] {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    this.optimizer.read(bytes.length, { fileName: name, fill: (place) => place.set(bytes) });
    const declarations = new AddedDeclarations();
    const pieces = Array.from({ length: partCount(bytes.length) }, (_, index) => {
      const part = this.optimizer.combinePart(index);
      declarations.add(part);
      return part.text.slice();
    });
    return [...pieces, declarations.text().slice()];
  }

  async combinedModule(source: Source): Promise<Module> {
    return parseModule(new Uint8Array(await new Blob(this.combine(source)).arrayBuffer()), { fileName: source.name });
  }

  hits(): Map<string, number> {
    return this.optimizer.statistics().hits;
  }

  /** Whether a rule was still firing when a function ran out of fuel. */
  cycles(name: string): boolean {
    return this.optimizer.warnings.some((warning) => warning.split("still firing: ")[1]?.split(", ").includes(name));
  }
}
