import { mkdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { CommandError } from "../command.ts";
import { explain } from "./errors.ts";
import { type Output, prepareOutput } from "./output.ts";

const ignoresCase = process.platform === "darwin" || process.platform === "win32";

/** An output for each input, under the input's own name. None may take the place of another, or of another's input. */
export function prepareOutputsIn(folder: string, paths: string[]): Output[] {
  refuseClashes(paths, { folder, namesOf: (path) => [basename(path)] });
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw explain(error, `create ${folder}`);
  }
  const outputs = paths.map((path) => prepareOutput(join(folder, basename(path))));
  // Symbolic links can join what the names keep apart.
  refuseClashes(paths, { folder, namesOf: (path, index) => [outputs[index].file, realPathOf(path)] });
  return outputs;
}

function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

interface Naming {
  folder: string;
  /** The name that an input is written to, and then any that it is only read from. */
  namesOf(path: string, index: number): (string | undefined)[];
}

function refuseClashes(paths: string[], { folder, namesOf }: Naming): void {
  const names = paths.map((path, index) =>
    namesOf(path, index).map((name) => (ignoresCase ? name?.toLowerCase() : name)),
  );
  const writers = new Map(names.map(([written], index) => [written, index]));
  for (const [index, own] of names.entries()) {
    for (const name of own) {
      const writer = name === undefined ? index : (writers.get(name) ?? index);
      if (writer !== index) throw new CommandError(`${paths[index]} and ${paths[writer]} would clash in ${folder}`);
    }
  }
}
