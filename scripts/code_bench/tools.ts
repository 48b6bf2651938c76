import { execFile } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** Keeps downloads, and what is built without dagfold, from one run to the next. */
export const cacheFolder: string = join(tmpdir(), "dagfold-bench-code");

/** What a command prints. */
export async function runTool([tool, ...args]: string[], cwd?: string): Promise<string> {
  const running = promisify(execFile)(tool, args, { cwd, maxBuffer: Infinity });
  running.child.stdin?.end();
  return (await running).stdout;
}

/** Makes a folder unless it exists. One that is half made never has its final name. */
export async function folderOnce(folder: string, fill: (scratch: string) => Promise<unknown>): Promise<string> {
  if (existsSync(folder)) return folder;
  const scratch = `${folder}.partial`;
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });
  await fill(scratch);
  renameSync(scratch, folder);
  return folder;
}
