// `--verify`: checks the functions that the combiner has changed, before their file is written.
import { wholeNumber } from "../arguments.ts";
import { CommandError, type OptionValues } from "../command.ts";
import { Progress } from "../io/progress.ts";
import { report } from "../io/streams.ts";

export const checkOptions = {
  verify: {
    modes: ["strict"],
    help: "Prove each changed function, and write no file in which one is refuted; strict also undoes what is undecided",
  },
  timeout: { value: "SECONDS", help: "With --verify, give up on a function after this long" },
} as const;

export interface CheckOptions {
  /** A function that is not proved stays as it was. */
  isStrict: boolean;
  timeout?: number;
  /** The most threads to use. */
  jobs?: number;
}

/** A build may have thousands of functions, so each is given up sooner than by `dagfold verify`. */
const effort = 0.5;

/** Undefined without `--verify`. */
export function readCheckOptions(values: OptionValues<typeof checkOptions>): CheckOptions | undefined {
  const timeout = wholeNumber(values.timeout, { option: "--timeout", least: 1 });
  if (timeout !== undefined && !values.verify) throw new CommandError("--timeout needs --verify");
  return values.verify ? { isStrict: values.verify === "strict", timeout } : undefined;
}

/** Takes the combined text of one module, and hands it on once it is checked. */
export class ChangeCheck {
  private readonly options: CheckOptions;
  private readonly parts: Uint8Array[] = [];

  constructor(options: CheckOptions) {
    this.options = options;
  }

  write(text: Uint8Array): void {
    this.parts.push(text.slice());
  }

  /** Reports the verdicts. Gives the text to write, or nothing if a function is refuted. */
  async finish(original: Uint8Array, fileName: string): Promise<Uint8Array | undefined> {
    const { isStrict, timeout, jobs } = this.options;
    const { parseForVerification } = await import("@dagfold/verify");
    const { describe, summarize, verifyAll } = await import("./functions.ts");
    // The text that would be written is read again, so the printer is checked too.
    const before = parseForVerification(original, { fileName });
    const after = parseForVerification(Buffer.concat(this.parts.splice(0)), { fileName: "<output>" });
    const textAt = ({ source, functions }: typeof before, index: number): Uint8Array =>
      source.subarray(functions[index].start, functions[index].end);
    const pairings = before.functions
      .filter(({ index }) => Buffer.compare(textAt(before, index), textAt(after, index)) !== 0)
      .map(({ name, index }) => ({ name, before: index, after: index }));
    const progress = new Progress();
    let done = 0;
    const results = await verifyAll(pairings, {
      modules: [before, after],
      jobs,
      effort,
      timeout,
      onResult(result) {
        progress.clear();
        if (result.verdict !== "proved") report(describe(result));
        progress.update(++done / pairings.length, `verified @${result.name}`);
      },
    });
    progress.clear();
    const undone = isStrict ? pairings.filter((_, index) => results[index].verdict === "undecided") : [];
    report(`changed functions: ${summarize(results)}${undone.length > 0 ? "; the undecided stay as they were" : ""}`);
    if (results.some(({ verdict }) => verdict === "refuted")) return undefined;
    let position = 0;
    const pieces = undone.flatMap(({ after: index }) => {
      const kept = after.source.subarray(position, after.functions[index].start);
      position = after.functions[index].end;
      return [kept, textAt(before, index)];
    });
    return Buffer.concat([...pieces, after.source.subarray(position)]);
  }
}
