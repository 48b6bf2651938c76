// Bitcode goes through the user's own llvm-dis and llvm-as.
import { CommandError } from "../command.ts";
import { dieOf } from "./ending.ts";
import { explain } from "./errors.ts";
import { writeMessage } from "./streams.ts";

/** Plain, and in Darwin's wrapper. */
const magics = ["4243c0de", "dec0170b"];

export function isBitcode(start: Uint8Array): boolean {
  return magics.includes(Buffer.from(start.subarray(0, 4)).toString("hex"));
}

export function disassemble(bitcode: Uint8Array, name: string): Uint8Array {
  return convert(bitcode, { tool: "llvm-dis", action: `read ${name}` });
}

export function assemble(text: Uint8Array, name: string): Uint8Array {
  return convert(text, { tool: "llvm-as", action: `write ${name}` });
}

function convert(input: Uint8Array, { tool, action }: { tool: string; action: string }): Uint8Array {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { error, status, signal, stdout, stderr } = spawnSync(tool, ["-o", "-"], { input, maxBuffer: Infinity });
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") {
    throw new CommandError(`cannot ${action}: bitcode needs LLVM's ${tool}, which is not on the path`);
  }
  if (signal === "SIGINT") dieOf(signal);
  if (error && !stderr) throw explain(error, `run ${tool}`);
  if (status === 0) {
    writeMessage(stderr.toString());
    return stdout;
  }
  const release = /LLVM version (\d+)/.exec(spawnSync(tool, ["--version"], { encoding: "utf8" }).stdout)?.[1];
  throw new CommandError(
    [
      `cannot ${action}: the ${tool} on the path${release ? `, of LLVM ${release},` : ""} refuses the module`,
      stderr.toString().trim(),
      `If the module is from a later release, this ${tool} is too old: put that release's first on the path.`,
    ].join("\n"),
  );
}
