// Runs the examples in a Markdown page against the built packages, in order, in one folder.
//   - A block tagged `file=NAME` is written to that file.
//   - A `console` block holds `$ command` lines, each followed by all that it prints.
//   - A `ts` block that is followed by a `text` block is a program and its output.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { expect } from "vitest";
import { repository, Sandbox } from "../packages/cli/testing.ts";

interface Block {
  language: string;
  file: string | undefined;
  text: string;
}

function readBlocks(page: string): Block[] {
  const blocks = readFileSync(join(repository, page), "utf8").matchAll(/^```(\w*)(?: file=(\S+))?\n(.*?)^```$/gms);
  return [...blocks].map(([, language, file, text]) => ({ language, file, text }));
}

/** Checks each example of the page, and returns how many it ran. */
export function runExamples(page: string): number {
  const sandbox = new Sandbox();
  symlinkSync(join(repository, "node_modules"), sandbox.path("node_modules"));
  let count = 0;
  const check = (line: string, output: string): void => {
    const { status, stdout } = sandbox.run(`{ ${line}\n} 2>&1`);
    expect(stdout, line).toBe(output);
    // A failure that an example shows has a message.
    if (!output) expect(status, line).toBe(0);
    count++;
  };

  const blocks = readBlocks(page);
  for (const [index, { language, file, text }] of blocks.entries()) {
    if (file) {
      sandbox.write(file, text);
    } else if (language === "console") {
      for (const step of text.split(/^\$ /m).slice(1)) {
        const lineEnd = step.indexOf("\n");
        check(step.slice(0, lineEnd), step.slice(lineEnd + 1));
      }
    } else if (language === "ts" && blocks[index + 1]?.language === "text") {
      sandbox.write("example.mjs", transformSync(text, { loader: "ts" }).code);
      check("node example.mjs", blocks[index + 1].text);
    }
  }
  return count;
}
