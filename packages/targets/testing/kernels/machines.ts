// The machines on which kernels run, and how to build and start a program for one.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { words } from "../../shorthand.ts";
import { DRIVER } from "./driver.ts";

export interface Machine {
  name: string;
  triple: string;
  /** Each is a set of flags for clang. The first is the plainest. */
  processors: string[];
  linkerFlags?: string;
  /** Without one, programs run on the host, for which clang must define `hostMacro`. */
  emulator?: string;
  hostMacro?: string;
}

const LONGEST_MS = 30_000;
const X86 = "x86_64-linux-gnu";

export const machines: readonly Machine[] = [
  { name: "x86-sse2", triple: X86, processors: ["-march=x86-64"], hostMacro: "__x86_64__" },
  {
    name: "x86-avx2",
    triple: X86,
    processors: ["-march=x86-64-v3", "-march=x86-64-v3 -mtune=skylake"],
    hostMacro: "__AVX2__",
  },
  {
    name: "x86-avx512",
    triple: X86,
    processors: ["-march=x86-64-v4", "-march=x86-64-v4 -mprefer-vector-width=512"],
    hostMacro: "__AVX512VL__",
  },
  {
    name: "riscv64-zba",
    triple: "riscv64-linux-gnu",
    processors: ["-march=rv64gc_zba", "-march=rv64gc_zba_zbb_zbs"],
    emulator: "qemu-riscv64 -cpu rv64,zba=true,zbb=true,zbs=true",
  },
  {
    name: "riscv32-zba",
    triple: "riscv32-linux-gnu",
    processors: ["-march=rv32gc_zba", "-march=rv32gc_zba_zbb_zbs"],
    emulator: "qemu-riscv32 -cpu rv32,zba=true,zbb=true,zbs=true",
  },
  {
    name: "thumb2-mve",
    triple: "arm-none-eabihf",
    processors: ["-mcpu=cortex-m55"],
    // QEMU is slow on data that shares a page with code.
    linkerFlags: "--image-base=0 --nmagic --section-start=.vectors=0 -Ttext=0x60000000 -Tdata=0x60100000",
    emulator: `qemu-system-arm -M mps3-an547 -display none -monitor none -serial none
      -chardev stdio,id=host -semihosting-config enable=on,chardev=host -kernel`,
  },
  { name: "aarch64", triple: "aarch64-linux-gnu", processors: ["-march=armv8-a"], emulator: "qemu-aarch64" },
];

function runTool(command: string, input = "", cwd?: string): string {
  const [tool, ...flags] = words(command.trim());
  return execFileSync(tool, flags, {
    input,
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
    timeout: LONGEST_MS,
  });
}

export function runnableMachines(): Machine[] {
  const macros = runTool("clang-22 -march=native -dM -E -xc -");
  return machines.filter(({ hostMacro }) => !hostMacro || macros.includes(`#define ${hostMacro} `));
}

const clang = ({ triple }: Machine): string =>
  `clang-22 --target=${triple} -w -ffreestanding -fno-pic -ffp-contract=off -fno-unwind-tables -xc -`;

/** LLVM IR from C. */
export function compileC(source: string, machine: Machine, flags: string): string {
  return runTool(`${clang(machine)} ${flags} -S -emit-llvm -o -`, source);
}

/** Builds and runs one machine's programs, in a folder that `close` removes. */
export class Workbench {
  readonly machine: Machine;
  private readonly folder = mkdtempSync(join(tmpdir(), "dagfold-kernels-"));

  constructor(machine: Machine) {
    this.machine = machine;
    runTool(`${clang(machine)} ${machine.processors[0]} -O1 -c -o driver.o`, DRIVER, this.folder);
  }

  /** The checksum of each of the named functions of a module. It throws if a tool or the program fails. */
  run(module: string, names: readonly string[], level = "-O2"): string[] {
    const entries = [...names.map((name) => `ptr @${name}`), "ptr null"];
    const table = `@kernels = constant [${entries.length} x ptr] [${entries.join(", ")}]`;
    runTool(`llc-22 ${level} -filetype=obj -o kernels.o`, `${module}\n${table}\n`, this.folder);
    runTool(`ld.lld-22 ${this.machine.linkerFlags ?? ""} driver.o kernels.o -o program`, "", this.folder);
    return runTool(`${this.machine.emulator ?? ""} ./program`, "", this.folder)
      .trim()
      .split("\n");
  }

  close(): void {
    rmSync(this.folder, { recursive: true });
  }
}
