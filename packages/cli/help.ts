import type { Command } from "./command.ts";
import { commands } from "./commands/mod.ts";
import { formatTable } from "./table.ts";

function section(title: string, rows: string[][]): string {
  return `${title}:\n${formatTable(rows, { indent: "  " })}`;
}

export function programHelp(): string {
  return [
    "Usage: dagfold COMMAND [OPTION]... [OPERAND]...",
    "Combines LLVM IR for a target, as the last step before LLVM's code generator.",
    section(
      "Commands",
      Object.entries(commands).map(([name, { summary }]) => [name, summary]),
    ),
    section("Options", [
      ["-h, --help", "Show this help; after a command, its options and examples"],
      ["-V, --version", "Show the version"],
    ]),
    section("Examples", [
      ['make CC="dagfold cc clang"'],
      ["dagfold opt a.ll -o a.ll --rules my.rules --stats"],
      ["dagfold dag a.ll --function main"],
    ]),
    "Exit status: 0 done or proved, 1 refuted, 2 bad input or usage, 3 undecided, 70 internal error.\ncc gives the compiler's.",
  ].join("\n\n");
}

export function commandHelp(name: string, { operands, options, examples }: Command): string {
  const optionRows = Object.entries(options).map(([option, { short, value, modes, repeats, help }]) => [
    `${short ? `-${short},` : "   "} --${option}${modes ? `[=${modes.join("|")}]` : ""} ${value ?? ""}`,
    repeats ? `${help} (may be repeated)` : help,
  ]);
  return [
    `Usage: dagfold ${name} [OPTION]... ${operands}`.trimEnd(),
    `${commands[name].summary}.`,
    section("Options", [...optionRows, ["-h, --help", "Show this help"]]),
    section(
      "Examples",
      examples.map((example) => [example]),
    ),
  ].join("\n\n");
}
