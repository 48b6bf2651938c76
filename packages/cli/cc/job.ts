/** One command that clang's driver would run. */
export class Job {
  readonly program: string;
  readonly args: readonly string[];

  constructor(program: string, args: readonly string[]) {
    this.program = program;
    this.args = args;
  }

  /** Whether it is clang itself, as compiler or assembler. */
  get isClang(): boolean {
    return this.args[0] === "-cc1" || this.args[0] === "-cc1as";
  }

  get output(): string | undefined {
    return this.valueAfter("-o");
  }

  /** Of a compiler job, where it follows `-x LANGUAGE`. */
  get source(): string {
    return this.args[this.indexOf("-x") + 2];
  }

  /** The last of the options that match. */
  find(pattern: RegExp): string | undefined {
    return this.args.findLast((argument, index) => pattern.test(argument) && this.isOption(index));
  }

  valueAfter(option: string): string | undefined {
    const index = this.indexOf(option);
    return index < 0 ? undefined : this.args[index + 1];
  }

  /** With `replacement` in the place of the last `option` and its `values`. The same job if it has none. */
  replacing(option: string | undefined, { values = 0, replacement = [] }: Replacement = {}): Job {
    const index = this.indexOf(option);
    return index < 0 ? this : new Job(this.program, this.args.toSpliced(index, 1 + values, ...replacement));
  }

  withValue(option: string, value: string): Job {
    return this.replacing(option, { values: 1, replacement: [option, value] });
  }

  private indexOf(option: string | undefined): number {
    return this.args.findLastIndex((argument, index) => argument === option && this.isOption(index));
  }

  /** The values of these two look like options: RISC-V without vectors is `-target-feature -v`. */
  private isOption(index: number): boolean {
    return !["-target-feature", "-mllvm"].includes(this.args[index - 1]);
  }
}

interface Replacement {
  values?: number;
  replacement?: string[];
}
