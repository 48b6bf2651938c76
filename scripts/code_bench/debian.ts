// Unpacks Debian's packages into the cache. It needs no root, and leaves the machine's own lists as they are.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, folderOnce, runTool } from "./tools.ts";

function aptWith(folder: string): string[] {
  const settings = {
    "Etc::SourceList": join(folder, "sources.list"),
    "Etc::SourceParts": "/dev/null",
    "State::Lists": join(folder, "lists"),
    Cache: folder,
  };
  return ["apt-get", "-qq", ...Object.entries(settings).map(([name, value]) => `-oDir::${name}=${value}`)];
}

/** Lists the sources of the archives that the machine already uses. */
async function listSources(folder: string): Promise<void> {
  const format = "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)";
  const archives = await runTool(["apt-get", "indextargets", "--format", format, "Created-By: Packages"]);
  writeFileSync(join(folder, "sources.list"), [...new Set(archives.split("\n"))].join("\n"));
  mkdirSync(join(folder, "lists/partial"), { recursive: true });
  await runTool([...aptWith(folder), "update"]);
}

/** The top folder of a source package. */
export async function sourcePackage(name: string): Promise<string> {
  const folder = await folderOnce(join(cacheFolder, "sources", name), async (scratch) => {
    const lists = await folderOnce(join(cacheFolder, "apt"), listSources);
    await runTool([...aptWith(lists), "source", name], scratch);
  });
  const [unpacked] = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return join(folder, unpacked.name);
}

/** The headers of a binary package, apart from the host's C library. */
export async function packageHeaders(name: string): Promise<string> {
  const folder = await folderOnce(join(cacheFolder, "packages", name), async (scratch) => {
    await runTool(["apt-get", "-qq", "download", name], scratch);
    await runTool(["dpkg-deb", "--extract", readdirSync(scratch)[0], "."], scratch);
  });
  return join(folder, "usr/include");
}
