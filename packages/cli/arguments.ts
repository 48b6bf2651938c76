import { parseArgs } from "node:util";
import { type Command, CommandError, type Option, type Options, type OptionValues } from "./command.ts";

const negativeNumber = /^-(\d|\.\d|inf|nan)/;

function tokenize(command: Command, args: string[]) {
  return parseArgs({
    // A negative number is an operand or a value, never a group of short options.
    args: args.map((argument) => (negativeNumber.test(argument) ? "0" : argument)),
    options: Object.fromEntries(
      Object.entries(command.options).map(([name, { value, short }]) => [
        name,
        { type: value ? ("string" as const) : ("boolean" as const), ...(short && { short }) },
      ]),
    ),
    strict: false,
    tokens: true,
  }).tokens;
}

/** The arguments that are the command's own, and not those of a program that it runs. */
export function ownArguments(command: Command, args: string[]): string[] {
  if (!command.takesCommandLine) return args;
  return args.slice(0, tokenize(command, args).find(({ kind }) => kind === "positional")?.index);
}

/** Splits a command's arguments into operands and options, and refuses what it does not declare. */
export function parseArguments(command: Command, args: string[]): [string[], OptionValues<Options>] {
  const own = ownArguments(command, args);
  const operands = args.slice(own.length);
  const values: Record<string, boolean | string | string[]> = {};
  for (const token of tokenize(command, own)) {
    if (token.kind === "positional") operands.push(args[token.index]);
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(command.options, token.name)) throw new CommandError(`unknown option ${token.rawName}`);
    const option = command.options[token.name];
    const value = checkValue(option, token.rawName, token.inlineValue === false ? args[token.index + 1] : token.value);
    values[token.name] = option.repeats ? [...((values[token.name] as string[]) ?? []), value as string] : value;
  }
  checkOperandCount(command.operands, operands);
  return [operands, values as OptionValues<Options>];
}

function checkValue(option: Option, spelling: string, value: string | undefined): string | true {
  if (!option.value) {
    if (value !== undefined && option.modes)
      return oneOf(value, { what: `mode of ${spelling}`, choices: option.modes });
    if (value !== undefined) throw new CommandError(`${spelling} takes no value`);
    return true;
  }
  if (!value || value.startsWith("--")) throw new CommandError(`${spelling} needs a value: ${option.value}`);
  return value;
}

function checkOperandCount(usage: string, operands: string[]): void {
  const forms = usage.split(" | ").map((form) => form.split(" ").filter(Boolean));
  const least = Math.min(...forms.map((words) => words.filter((word) => !word.startsWith("[")).length));
  const most = usage.includes("...") ? Infinity : Math.max(...forms.map((words) => words.length));
  if (operands.length < least) throw new CommandError(`missing operand: expected ${usage}`);
  if (operands.length > most) throw new CommandError(`unexpected operand '${operands[most]}'`);
}

/** The value of a numeric option, if it was given. */
export function wholeNumber(text: string | undefined, { option, least = 0 }: NumberRule): number | undefined {
  if (text === undefined) return undefined;
  const most = 2 ** 31 - 1;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new CommandError(`${option} needs a whole number from ${least} to ${most}, not '${text}'`);
}

interface NumberRule {
  option: string;
  least?: number;
}

/** `text`, which must be one of `choices`. `what` names it in the error. */
export function oneOf<T extends string>(text: string, { what, choices }: { what: string; choices: readonly T[] }): T {
  if (choices.includes(text as T)) return text as T;
  throw new CommandError(`unknown ${what} '${text}'; choose from ${choices.join(", ")}`);
}
