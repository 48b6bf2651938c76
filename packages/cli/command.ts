/** What the process exits with. */
export enum ExitStatus {
  Done = 0,
  Refuted = 1,
  BadInput = 2,
  Undecided = 3,
  InternalError = 70,
}

/** Ends the run with one message on standard error and no stack trace. */
export class CommandError extends Error {
  readonly status: ExitStatus;

  constructor(message: string, status: ExitStatus = ExitStatus.BadInput) {
    super(message);
    this.status = status;
  }
}

export interface Option {
  help: string;
  /** The name of its value in the help, like `FILE`. An option without one is a switch. */
  value?: string;
  /** What a switch may be given after `=`. */
  modes?: readonly string[];
  short?: string;
  repeats?: true;
}

export type Options = Record<string, Option>;

export type OptionValues<O extends Options> = {
  [Name in keyof O]?: O[Name] extends { value: string }
    ? O[Name] extends { repeats: true }
      ? string[]
      : string
    : O[Name] extends { modes: readonly (infer Mode)[] }
      ? boolean | Mode
      : boolean;
};

export interface Command<O extends Options = Options> {
  /** The operands as the help shows them, like `FILE [ARG]...`. Their count is checked against this. */
  operands: string;
  /** The first operand starts another program's command line, so it ends the options. */
  takesCommandLine?: true;
  options: O;
  /** Whole command lines. */
  examples: string[];
  run(operands: string[], options: OptionValues<O>): Promise<ExitStatus>;
}

/** Gives `run` the types of the command's own options. */
export function defineCommand<const O extends Options>(command: Command<O>): Command<O> {
  return command;
}
