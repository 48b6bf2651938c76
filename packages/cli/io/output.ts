import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { CommandError } from "../command.ts";
import { explain } from "./errors.ts";
import { type Destination, standardOutput, writeAll } from "./streams.ts";
import { createTemporary } from "./temporary.ts";

/** Output as it is produced. Each group of chunks is written at once. */
export type Content = AsyncIterable<readonly Uint8Array[]>;

export interface Output {
  /** Nothing shows at the path until all is written, and a failure leaves no trace. */
  isAtomic: boolean;
  write(content: Content): Promise<void>;
}

const endingSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Checks that `path` can be written, so that a long run does not end in a typing mistake, and returns the way
 * to write it. Nothing is touched until then. `-` is standard output.
 */
export function prepareOutput(path: string): Output {
  let output: Output;
  try {
    output = chooseOutput(path);
  } catch (error) {
    throw explain(error, `write ${path}`);
  }
  const fail = (error: unknown): never => {
    throw explain(error, `write ${path}`);
  };
  return { ...output, write: (content) => output.write(content).catch(fail) };
}

function chooseOutput(path: string): Output {
  // These name an open descriptor. If a file lies behind it, replacing that file would lose what `>>` means to keep.
  if (path === "-" || path === "/dev/stdout") return stream(() => standardOutput);
  const descriptor = path === "/dev/stderr" ? "2" : /^\/(?:dev|proc\/self)\/fd\/(\d{1,9})$/.exec(path)?.[1];
  if (descriptor) return stream(() => ({ descriptor: Number(descriptor), name: path }));

  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith(sep)) throw new CommandError(`cannot write ${path}: it is a directory`);
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  if (existing && !existing.isFile()) {
    return stream(() => ({ descriptor: fs.openSync(path, "w"), name: path }));
  }
  const file = followLinks(path);
  fs.accessSync(dirname(file), fs.constants.W_OK);
  return { isAtomic: true, write: (content) => replaceFile(content, { file, name: path, existing }) };
}

function stream(open: () => Destination): Output {
  const write = async (content: Content): Promise<void> => {
    const destination = open();
    for await (const chunks of content) writeAll(chunks, destination);
  };
  return { isAtomic: false, write };
}

/** Like `realpath`, but the file at the end need not exist. */
function followLinks(path: string): string {
  const folder = fs.realpathSync.native(dirname(path));
  const file = join(folder, basename(path));
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const link = fs.readlinkSync(file);
  return followLinks(isAbsolute(link) ? link : folder + sep + link);
}

interface Replacement {
  file: string;
  name: string;
  existing: fs.Stats | undefined;
}

/** Writes beside the file and then renames, so that at any moment the file is whole: the old one or the new. */
async function replaceFile(content: Content, { file, name, existing }: Replacement): Promise<void> {
  let temporary: { path: string; descriptor: number } | undefined;
  const cleanUp = (): void => {
    if (temporary) fs.rmSync(temporary.path, { force: true });
    for (const signal of endingSignals) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp();
    // Dying of the signal itself tells a shell or make to stop as well.
    process.kill(process.pid, signal);
  };

  for (const signal of endingSignals) process.on(signal, interrupt);
  try {
    temporary = createTemporary(dirname(file), existing ? 0o600 : 0o666);
    const { path, descriptor } = temporary;
    for await (const chunks of content) {
      writeAll(chunks, { descriptor, name });
      await new Promise(setImmediate); // Signals are heard only between turns of the event loop.
    }
    if (existing && process.getuid?.() === 0) fs.fchownSync(descriptor, existing.uid, existing.gid);
    if (existing) fs.fchmodSync(descriptor, existing.mode & 0o7777);
    // Otherwise a power cut could leave the new name on a file that is still empty.
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
    fs.renameSync(path, file);
    temporary = undefined;
  } finally {
    cleanUp();
  }
}
