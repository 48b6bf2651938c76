import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { CommandError } from "../command.ts";
import { assemble } from "./bitcode.ts";
import { explain } from "./errors.ts";
import { type Destination, standardOutput, writeAll } from "./streams.ts";
import { TemporaryFile } from "./temporary_file.ts";

/** Nothing shows at the destination before `commit`, so that bad input leaves no trace. */
export interface Output {
  /** The regular file that it replaces or creates, after all links. */
  file?: string;
  /** The caller may reuse the bytes afterwards. */
  write(bytes: Uint8Array): void;
  commit(): void;
  discard(): void;
}

/** Checks that `path` can be written, so that a long run does not end in a typing mistake. `-` is standard output. */
export function prepareOutput(path: string): Output {
  const explaining = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      throw explain(error, `write ${path}`);
    }
  };
  const output = explaining(() => chooseOutput(path));
  const explained = {
    ...output,
    write: (bytes: Uint8Array) => explaining(() => output.write(bytes)),
    commit: () => explaining(output.commit),
  };
  return path.endsWith(".bc") ? asBitcode(explained, path) : explained;
}

function asBitcode(output: Output, name: string): Output {
  const chunks: Uint8Array[] = [];
  return {
    file: output.file,
    write: (bytes) => chunks.push(bytes.slice()),
    commit() {
      output.write(assemble(Buffer.concat(chunks.splice(0)), name));
      output.commit();
    },
    discard() {
      chunks.splice(0);
      output.discard();
    },
  };
}

function chooseOutput(path: string): Output {
  // These name an open descriptor. If a file lies behind it, replacing that file would lose what `>>` means to keep.
  if (path === "-" || path === "/dev/stdout") return stream(() => standardOutput);
  const descriptor = path === "/dev/stderr" ? "2" : /^\/(?:dev|proc\/self)\/fd\/(\d{1,9})$/.exec(path)?.[1];
  if (descriptor) return stream(() => ({ descriptor: Number(descriptor), name: path }));

  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith(sep)) throw new CommandError(`cannot write ${path}: it is a directory`);
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  if (existing && !existing.isFile()) return stream(() => ({ descriptor: fs.openSync(path, "w"), name: path }));
  const file = followLinks(path);
  fs.accessSync(dirname(file), fs.constants.W_OK);
  return replacement(file, { name: path, existing });
}

/** What is written to a stream cannot be taken back, so it waits in memory. */
function stream(open: () => Destination): Output {
  const chunks: Uint8Array[] = [];
  return {
    write: (bytes) => chunks.push(bytes.slice()),
    commit: () => writeAll(chunks.splice(0), open()),
    discard: () => chunks.splice(0),
  };
}

/** Writes beside the file and then renames, so that at any moment the file is whole: the old one or the new. */
function replacement(file: string, { name, existing }: { name: string; existing: fs.Stats | undefined }): Output {
  let temporary: TemporaryFile | undefined;
  const open = (): TemporaryFile => {
    temporary ??= new TemporaryFile(dirname(file), existing ? 0o600 : 0o666);
    return temporary;
  };
  return {
    file,
    write: (bytes) => open().write(bytes, name),
    commit() {
      const { descriptor } = open();
      if (existing && process.getuid?.() === 0) fs.fchownSync(descriptor, existing.uid, existing.gid);
      if (existing) fs.fchmodSync(descriptor, existing.mode & 0o7777);
      open().moveTo(file);
    },
    discard: () => temporary?.remove(),
  };
}

/** Like `realpath`, but the file at the end need not exist. */
function followLinks(path: string): string {
  const folder = fs.realpathSync.native(dirname(path));
  const file = join(folder, basename(path));
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const link = fs.readlinkSync(file);
  return followLinks(isAbsolute(link) ? link : folder + sep + link);
}
