// A workload is a C or C++ file whose `// key: words` lines say what to build. docs/figures.md lists the keys.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { packageHeaders, sourcePackage } from "./debian.ts";

export class Workload {
  readonly path: string;
  readonly name: string;
  readonly text: string;
  /** Where its library lies, once fetched. */
  folder = "";

  constructor(path: string) {
    this.path = path;
    this.name = parse(path).name;
    this.text = readFileSync(path, "utf8");
  }

  lines(key: string): string[] {
    return [...this.text.matchAll(new RegExp(`^// ${key}: (.*)`, "gm"))].map(([, value]) => value);
  }

  words(key: string): string[] {
    return this.lines(key).flatMap((line) => line.split(" "));
  }

  get hasKernels(): boolean {
    return this.lines("kernels").length > 0;
  }

  async fetch(): Promise<void> {
    const [source] = this.words("source");
    this.folder = await (source ? sourcePackage(source) : packageHeaders(this.words("package")[0]));
  }

  /** The library's files that go through dagfold. A `*` may stand in the last part of a name. */
  files(): string[] {
    return this.words("files").flatMap((pattern) => {
      const folder = join(this.folder, dirname(pattern));
      const [prefix, suffix] = basename(pattern).split("*");
      return readdirSync(folder)
        .filter((name) => (suffix === undefined ? name === prefix : name.startsWith(prefix) && name.endsWith(suffix)))
        .filter((name) => !this.words("except").includes(name))
        .map((name) => join(folder, name));
    });
  }
}
