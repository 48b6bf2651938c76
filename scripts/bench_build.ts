// Builds real projects as they are, with plain clang and through `dagfold cc`, runs their tests, and compares the times.
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatTable } from "../packages/cli/table.ts";
import { sourcePackage } from "./code_bench/debian.ts";
import { cacheFolder, folderOnce, runTool } from "./code_bench/tools.ts";

/** Lines of Bash. `$LAUNCHER` is `dagfold cc` or empty, and `$SOURCE` is Debian's unpacked source. */
interface Project {
  /** Fills an empty folder, once. */
  prepare: string;
  configure?: string;
  build: string;
  test: string;
}

const copy = 'cp -r "$SOURCE"/. .';
const cmake = {
  prepare: copy,
  configure: `CC=clang-$RELEASE CXX=clang++-$RELEASE CXXFLAGS=$CFLAGS cmake -B build -G Ninja \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_{C,CXX}_COMPILER_LAUNCHER="$(tr ' ' ';' <<< "$LAUNCHER")"`,
  build: "ninja -C build -j $JOBS",
  test: "ctest --test-dir build --no-tests=error",
};

const projects: Record<string, Project> = {
  "lua5.4": {
    // Debian's patches make it depend on the packaging's own steps.
    prepare: 'tar -xf "$SOURCE"/../*.orig.tar.gz --strip-components 1',
    build: 'make -j $JOBS linux CC="$LAUNCHER clang-$RELEASE" MYCFLAGS="$CFLAGS"',
    test: "make test",
  },
  // CMakeLists.txt names a resource file for Windows, which Debian leaves out.
  zlib: { ...cmake, prepare: `${copy} && mkdir win32 && touch win32/zlib1.rc` },
  libyaml: {
    prepare: `${copy} && autoreconf -fi`,
    configure: './configure CC="$LAUNCHER clang-$RELEASE"',
    build: "make -j $JOBS",
    test: "make check",
  },
  tinyxml2: cmake,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cflags: { type: "string", default: "-O2" },
    release: { type: "string", default: "22" },
    jobs: { type: "string", default: "1" },
  },
});

/** Runs a line, and gives its seconds by the clock and on the processor. */
async function timed(line: string, folder: string): Promise<number[]> {
  const script = `TIMEFORMAT='%R %U %S'; { time { ${line}; } > log 2>&1; } 2>&1 || { tail log >&2; exit 1; }`;
  const [wall, user, system] = (await runTool(["bash", "-c", script], folder)).split(" ").map(Number);
  const complaint = /^.*dagfold: .*/m.exec(readFileSync(join(folder, "log"), "utf8"));
  if (complaint) throw new Error(complaint[0]);
  return [wall, user + system];
}

async function build(project: Project, { pristine, launcher }: { pristine: string; launcher: string }) {
  // Both builds take the same place, so that they can record the same paths.
  const folder = join(cacheFolder, "build");
  rmSync(folder, { recursive: true, force: true });
  cpSync(pristine, folder, { recursive: true, preserveTimestamps: true });
  process.env.LAUNCHER = launcher;
  const configure = project.configure ? await timed(project.configure, folder) : undefined;
  const times = { configure, build: await timed(project.build, folder) };
  await timed(project.test, folder);
  const commands = join(folder, "build/compile_commands.json");
  return { times, commands: existsSync(commands) ? readFileSync(commands, "utf8") : undefined };
}

async function compare(name: string): Promise<string[][]> {
  const project = projects[name];
  if (!project) throw new Error(`the projects are ${Object.keys(projects).join(", ")}`);
  process.env.SOURCE = await sourcePackage(name);
  const pristine = await folderOnce(join(cacheFolder, "pristine", name), (folder) => timed(project.prepare, folder));
  const plain = await build(project, { pristine, launcher: "" });
  const launched = await build(project, { pristine, launcher: "dagfold cc" });
  if (plain.commands !== launched.commands) throw new Error(`${name} has another compile_commands.json`);
  return (["configure", "build"] as const).flatMap((step) => {
    const [before, after] = [plain.times[step], launched.times[step]];
    if (!before || !after) return [];
    const figures = before.flatMap((seconds, at) => [seconds.toFixed(1), (after[at] / seconds).toFixed(2)]);
    return [[name, step, ...figures]];
  });
}

Object.assign(process.env, {
  PATH: fileURLToPath(new URL("../node_modules/.bin", import.meta.url)) + delimiter + process.env.PATH,
  CFLAGS: values.cflags,
  RELEASE: values.release,
  JOBS: values.jobs,
});
const rows = [["project", "step", "clang, wall s", "ratio", "clang, CPU s", "ratio"]];
for (const name of positionals.length > 0 ? positionals : Object.keys(projects)) rows.push(...(await compare(name)));
console.log(formatTable(rows, { alignRight: [2, 3, 4, 5] }));
