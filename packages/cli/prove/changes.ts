// `--verify`: checks the functions that the combiner has changed, before their file is written.
import { parseModule } from "@dagfold/ir";
import { ExitStatus, type OptionValues } from "../command.ts";

export const checkOptions = {
  verify: { help: "Check each changed function with the solver; if one is refuted, do not write its file" },
} as const;

export interface CheckOptions {
  /** The most threads to use. */
  jobs?: number;
}

/** Undefined without `--verify`. */
export function readCheckOptions(values: OptionValues<typeof checkOptions>): CheckOptions | undefined {
  return values.verify ? {} : undefined;
}

/** Takes the combined text of one module, and hands it on once it is checked. */
export class ChangeCheck {
  readonly options: CheckOptions;
  private readonly parts: Uint8Array[] = [];

  constructor(options: CheckOptions) {
    this.options = options;
  }

  write(text: Uint8Array): void {
    this.parts.push(text.slice());
  }

  /** Reports the verdicts. Gives the text to write, or nothing if a function is refuted. */
  async finish(original: Uint8Array, fileName: string): Promise<Uint8Array | undefined> {
    const { verifyChanges } = await import("../commands/verify.ts");
    const text = Buffer.concat(this.parts.splice(0));
    // The text that would be written is read again, so the printer is checked too.
    const before = parseModule(original, { fileName });
    const after = parseModule(text, { fileName: "<output>" });
    const changed = before.functions.filter(({ index, start, end }) => {
      const counterpart = after.functions[index];
      return (
        Buffer.compare(before.source.subarray(start, end), text.subarray(counterpart.start, counterpart.end)) !== 0
      );
    });
    const names = changed.map(({ name }) => name);
    return (await verifyChanges(before, after, names)) === ExitStatus.Refuted ? undefined : text;
  }
}
