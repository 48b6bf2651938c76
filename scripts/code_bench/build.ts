// Builds a workload twice from the same output of clang: as it is, and after dagfold.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { findKernels, kernelDriver, kernelTable } from "./kernels.ts";
import { type Machine, supportFolder } from "./machines.ts";
import { cacheFolder, folderOnce, runTool } from "./tools.ts";
import type { Workload } from "./workload.ts";

const DAGFOLD = fileURLToPath(new URL("../../packages/cli/bin/dagfold.cjs", import.meta.url));

export interface BuildOptions {
  machine: Machine;
  /** For clang, after all others. */
  flags: string[];
  isTimed: boolean;
}

function filesIn(folder: string, extension: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(extension));
  return names.sort().map((name) => join(folder, name));
}

function written(path: string, text: string): string {
  writeFileSync(path, text);
  return path;
}

async function generateCode(folder: string): Promise<void> {
  for (const file of filesIn(folder, ".ll")) {
    await runTool(["llc-22", "-O2", "-relocation-model=static", "-filetype=obj", file, "-o", `${file}.o`]);
  }
}

/** Leaves the library as IR and as objects, and the driver as `driver.obj`. */
async function compile(workload: Workload, { clang, folder }: { clang: string[]; folder: string }): Promise<void> {
  const runClang = (...args: string[]): Promise<string> => runTool([...clang, ...args], workload.folder);
  const units = workload.files();
  for (const [macro, header] of workload.words("implement").map((word) => word.split("="))) {
    units.push(written(join(folder, `${parse(header).name}.c`), `#define ${macro}\n#include <${header}>\n`));
  }
  let driver = workload.path;
  if (workload.hasKernels) {
    const kernels = findKernels(workload, await runClang("-E", "-P", workload.path));
    units.push(written(join(folder, basename(workload.path)), workload.text + kernelTable(kernels)));
    driver = written(join(folder, "driver.c"), kernelDriver(workload, kernels));
  }
  for (const unit of units) await runClang("-S", "-emit-llvm", unit, "-o", join(folder, `${parse(unit).name}.ll`));
  await runClang("-c", driver, "-o", join(folder, "driver.obj"));
  await generateCode(folder);
}

/** The paths of the programs without dagfold and with it. */
export async function buildBoth(workload: Workload, { machine, flags, isTimed }: BuildOptions): Promise<string[]> {
  const clang = [
    ...["clang-22", "-w", "-O2", "-DNDEBUG", `-I${supportFolder}/include`, `-I${workload.folder}`],
    ...(isTimed ? [`-DREPEATS=${workload.hasKernels ? 50 : 5}`] : []),
    ...[machine.flags, workload.words("flags"), flags].flat(),
  ];
  const key = createHash("sha1").update(`${workload.text}${clang}`).digest("hex").slice(0, 12);
  const before = await folderOnce(join(cacheFolder, `${workload.name}-${key}`), (folder) =>
    compile(workload, { clang, folder }),
  );
  const after = join(before, "after");
  rmSync(after, { recursive: true, force: true });
  mkdirSync(after);
  await runTool([process.execPath, DAGFOLD, "opt", ...filesIn(before, ".ll"), "--out-dir", after]);
  await generateCode(after);
  return Promise.all(
    [before, after].map(async (folder) => {
      const program = join(folder, "program");
      await runTool([...machine.linker, join(before, "driver.obj"), ...filesIn(folder, ".o"), "-lm", "-o", program]);
      return program;
    }),
  );
}
