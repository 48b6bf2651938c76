// How time and memory grow with the input: each shape of module is combined at one size and at ten times that size.
//   npm run bench:scale -- [--shape NAME] [-- DAGFOLD_OPTION...]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index)).join("\n");
}

function define(parameters: string, body: string, type = "i32"): string {
  return `declare void @use(i32)\ndefine ${type} @f(${parameters}) {\nb0:\n${body}\n}\n`;
}

const OPERATORS = ["add", "xor", "mul", "add", "add", "sub"];
const VECTOR = "<4 x i32>";

const shapes: Record<string, { size: number; make(size: number): string }> = {
  functions: {
    size: 200_000,
    make: (size) =>
      lines(size, (i) => `define i32 @f${i}(i32 %x) {\n%a = add i32 %x, ${i}\n%b = add i32 %a, 1\nret i32 %b\n}`),
  },
  instructions: {
    size: 1_000_000,
    make: (size) =>
      define(
        "i32 %v0, i32 %y",
        `${lines(size, (i) => `%v${i + 1} = ${OPERATORS[i % 6]} i32 %v${i}, ${i % 3 === 2 ? "%y" : (i % 99) + 3}`)}\nret i32 %v${size}`,
      ),
  },
  blocks: {
    size: 100_000,
    make: (size) =>
      define(
        "i32 %x, ptr %p",
        `${lines(size, (i) => `%v${i} = load i32, ptr %p\ncall void @use(i32 %v${i})\n%c${i} = icmp ult i32 %v${i}, %x\nbr i1 %c${i}, label %b${i + 1}, label %exit\nb${i + 1}:`)}\nbr label %exit\nexit:\nret i32 0`,
      ),
  },
  uses: {
    size: 100_000,
    make: (size) =>
      define(
        "i32 %x",
        `%y = add i32 %x, 0\n${lines(size, (i) => `%v${i} = xor i32 %y, ${i % 5000}\ncall void @use(i32 %v${i})`)}\nret i32 %y`,
      ),
  },
  "switch and phi": {
    size: 100_000,
    make: (size) =>
      define(
        "i32 %x, i32 %y",
        `switch i32 %x, label %exit [\n${lines(size, (i) => `i32 ${i}, label %b${i + 1}`)}\n]
${lines(size, (i) => `b${i + 1}:\n%v${i} = mul i32 %x, ${i % 2 ? "%y" : 3}\nbr label %exit`)}
exit:\n%r = phi i32 [ 0, %b0 ]\n${lines(size, (i) => `, [ %v${i}, %b${i + 1} ]`)}\nret i32 %r`,
      ),
  },
  shuffles: {
    size: 100_000,
    make: (size) =>
      define(
        `${VECTOR} %v0, ${VECTOR} %w`,
        `${lines(size, (i) => `%v${i + 1} = shufflevector ${VECTOR} %v${i}, ${VECTOR} %w, ${VECTOR} <i32 ${1 + (i % 2)}, i32 0, i32 ${2 - (i % 2)}, i32 ${4 + (i % 4)}>`)}\nret ${VECTOR} %v${size}`,
        VECTOR,
      ),
  },
};

const { values, positionals } = parseArgs({ options: { shape: { type: "string" } }, allowPositionals: true });
const dagfold = fileURLToPath(new URL("../packages/cli/bin/dagfold.cjs", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "dagfold-scale-"));

function measure(source: string): { seconds: number; megabytes: number } {
  const [input, report] = [join(folder, "in.ll"), join(folder, "time")];
  writeFileSync(input, source);
  const command = [process.execPath, dagfold, "opt", input, "-o", "/dev/null", "--jobs", "1", ...positionals];
  execFileSync("/usr/bin/time", ["-f", "%e %M", "-o", report, ...command], { stdio: "inherit" });
  const [seconds, kilobytes] = readFileSync(report, "utf8").split(" ").map(Number);
  return { seconds, megabytes: kilobytes / 1024 };
}

try {
  const idle = measure("");
  console.log(`Ratios leave out start-up: ${idle.seconds} s, ${idle.megabytes.toFixed(0)} MB.`);
  for (const [name, { size, make }] of Object.entries(shapes).filter(([name]) => name.includes(values.shape ?? ""))) {
    const [small, large] = [measure(make(size / 10)), measure(make(size))];
    const ratio = (key: keyof typeof idle): string => ((large[key] - idle[key]) / (small[key] - idle[key])).toFixed(1);
    const time = `${small.seconds} s to ${large.seconds} s (${ratio("seconds")}x)`;
    const memory = `${small.megabytes.toFixed(0)} MB to ${large.megabytes.toFixed(0)} MB (${ratio("megabytes")}x)`;
    console.log(`${name}, ${size / 10} to ${size}: ${time}, ${memory}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
