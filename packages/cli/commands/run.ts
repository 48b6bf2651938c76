import {
  formatEvent,
  formatOutcome,
  formatRuntimeValue,
  InputError,
  Interpreter,
  type ParsedInputs,
  parseInputs,
  readBuffer,
} from "@dagfold/verify";
import { wholeNumber } from "../arguments.ts";
import { CommandError, defineCommand, ExitStatus } from "../command.ts";
import { chooseFunctions } from "../find_function.ts";
import { readModule } from "../io/input.ts";
import { print, report } from "../io/streams.ts";

function readArguments(interpreter: Interpreter, texts: string[]): ParsedInputs {
  try {
    return parseInputs(interpreter, texts);
  } catch (error) {
    throw error instanceof InputError ? new CommandError(error.message) : error;
  }
}

export const command = defineCommand({
  operands: "FILE [ARG]...",
  options: {
    function: { value: "F", help: "the function to run; needed if the file defines several" },
    steps: { value: "N", help: "stop after N instructions, or their work (default 10000000)" },
  },
  examples: [
    "dagfold run a.ll --function average 7 -3",
    "dagfold run a.ll --function blend '<1, 2, poison, undef>' true 0.5",
    "dagfold run a.ll --function sum 'i32[1, 2, 3, 0 * 13]' 16",
  ],
  async run([path, ...texts], options) {
    const stepLimit = wholeNumber(options.steps, { option: "--steps", least: 1 }) ?? 10_000_000;
    const module = readModule(path);
    const [definition, ...others] = chooseFunctions(module, options.function);
    if (!definition) throw new CommandError(`${module.fileName} defines no function`);
    if (others.length > 0)
      throw new CommandError(`${module.fileName} defines several functions: name one with --function`);
    const body = module.parseBody(definition);
    const interpreter = new Interpreter(body);
    const inputs = readArguments(interpreter, texts);
    const outcome = interpreter.run(inputs, { stepLimit, eventsHaveMemory: false });
    for (const event of outcome.events) print(formatEvent(event));
    if (outcome.kind !== "returned") {
      report(formatOutcome(outcome));
      return outcome.kind === "undefined-behavior" ? ExitStatus.Refuted : ExitStatus.Undecided;
    }
    for (const buffer of inputs.buffers) {
      const [before, after] = [inputs.memory, outcome.memory].map((memory) =>
        formatRuntimeValue(readBuffer(buffer, memory, module.layout?.bigEndian), buffer.shape),
      );
      const name = body.name(body.arguments()[buffer.argument]);
      if (before !== after) print(`%${name} = ${buffer.shape.parts[0].text}${after}`);
    }
    print(formatOutcome(outcome));
    return ExitStatus.Done;
  },
});
