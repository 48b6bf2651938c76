// Runs the built command as a user would, for the tests of this package.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

export interface Outcome {
  status: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

interface ShellOptions {
  input?: string | Uint8Array;
  /** JavaScript that runs first in each Node process and thread, to stage what a test cannot wait for. */
  preload?: string;
}

/** A temporary folder that lasts as long as the current test. */
export class Sandbox {
  private readonly root = mkdtempSync(join(tmpdir(), "dagfold-test-"));

  constructor(files: Record<string, string | Uint8Array> = {}) {
    onTestFinished(() => rmSync(this.root, { recursive: true }));
    mkdirSync(this.path("."));
    for (const [name, content] of Object.entries(files)) this.write(name, content);
  }

  path(name: string): string {
    return join(this.root, "files", name);
  }

  write(name: string, content: string | Uint8Array): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  list(): string[] {
    return readdirSync(this.path(".")).sort();
  }

  /** Runs a line of Bash in the folder, with `dagfold` on the path. */
  run(line: string, { input = "", preload }: ShellOptions = {}): Outcome {
    const env: NodeJS.ProcessEnv = { ...process.env };
    env.PATH = join(repository, "node_modules/.bin") + delimiter + env.PATH;
    if (preload) {
      writeFileSync(join(this.root, "preload.cjs"), preload);
      env.NODE_OPTIONS = `--require ${JSON.stringify(join(this.root, "preload.cjs"))}`;
    }
    const { status, signal, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", line], {
      cwd: this.path("."),
      env,
      input,
      encoding: "utf8",
      maxBuffer: Infinity,
      timeout: 600_000,
    });
    return { status, signal, stdout, stderr };
  }
}

/** A function with one thing to fold. */
export function foldable(name = "f"): string {
  return `define i32 @${name}(i32 %x) {\n  %a = add i32 %x, 1\n  %b = add i32 %a, 2\n  ret i32 %b\n}\n`;
}

/** What {@link foldable} becomes. */
export function folded(name = "f"): string {
  return `define i32 @${name}(i32 %x) {\n  %b = add i32 %x, 3\n  ret i32 %b\n}\n`;
}

/** A module of about `count` kilobytes, of the functions `@f0`, `@f1`... */
export function manyFunctions(count: number, define: (name: string) => string = foldable): string {
  return Array.from({ length: count }, (_, index) => `; ${"-".repeat(900)}\n${define(`f${index}`)}`).join("");
}
