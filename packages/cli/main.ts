import { oneOf, ownArguments, parseArguments } from "./arguments.ts";
import { CommandError, ExitStatus } from "./command.ts";
import { commands } from "./commands/mod.ts";
import { print, report } from "./io/streams.ts";
import manifest from "./package.json" with { type: "json" };

const isHelp = (argument: string): boolean => argument === "--help" || argument === "-h";

async function main([name, ...args]: string[]): Promise<ExitStatus> {
  if (name === "--version" || name === "-V") {
    print(`dagfold ${manifest.version}`);
    return ExitStatus.Done;
  }
  if (name === "help") return main([...args, "--help"]);
  if (name === undefined || isHelp(name)) {
    const { programHelp } = await import("./help.ts");
    (name ? print : report)(programHelp());
    return name ? ExitStatus.Done : ExitStatus.BadInput;
  }

  // Without options to read, a compiler that is only passed through need not wait for the combiner's code.
  if (name === "cc" && /^[^-]/.test(args[0] ?? "")) return (await import("./cc/launch.ts")).launch(args);

  const { command } = await commands[oneOf(name, { what: "command", choices: Object.keys(commands) })].load();
  if (ownArguments(command, args).some(isHelp)) {
    const { commandHelp } = await import("./help.ts");
    print(commandHelp(name, command));
    return ExitStatus.Done;
  }
  let parsed: ReturnType<typeof parseArguments>;
  try {
    parsed = parseArguments(command, args);
  } catch (error) {
    throw new CommandError(`${(error as Error).message}\nTry 'dagfold ${name} --help'.`);
  }
  return command.run(...parsed);
}

async function fail(error: unknown): Promise<never> {
  const { describeFailure } = await import("./failure.ts");
  const { message, status } = describeFailure(error);
  report(message);
  process.exit(status);
}

// Node's own status for these is 1, which would read as "refuted".
process.on("uncaughtException", fail);
// Its status is 0 when nothing is left to wait for, which would read as "proved".
process.on("beforeExit", () => fail(new CommandError("the run stopped before its end", ExitStatus.InternalError)));
// Output is written synchronously, so nothing is lost by not waiting for idle threads.
main(process.argv.slice(2)).then(process.exit, fail);
