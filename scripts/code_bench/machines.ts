// How a workload is compiled, linked and started for each machine.
import { fileURLToPath } from "node:url";

export interface Machine {
  /** For clang. */
  flags: string[];
  linker: string[];
  /** The program's path comes last. Without one, the machine can only be timed on the host. */
  emulator?: string[];
  /** For llvm-objdump. */
  disassemblerFlags?: string[];
}

export const supportFolder: string = fileURLToPath(new URL("support", import.meta.url));

/** Debian's packages that hold the tools named here. */
export const PACKAGES: string = `llvm-22 clang-22 lld-22 dpkg-dev qemu-user qemu-system-arm libc6-dev-riscv64-cross \
libgcc-12-dev-riscv64-cross gcc-arm-none-eabi libnewlib-arm-none-eabi libc6-dev-arm64-cross libgcc-12-dev-arm64-cross`;

const staticLinker = (...flags: string[]): string[] => ["clang-22", ...flags, "-static", "-fuse-ld=lld"];

function crossLinux(triple: string, ...flags: string[]): Machine {
  return {
    flags: [`--target=${triple}`, ...flags, "-nostdlibinc", "-isystem", `/usr/${triple}/include`],
    linker: staticLinker(`--target=${triple}`, ...flags),
  };
}

function riscv(...extensions: string[]): Machine {
  return {
    ...crossLinux("riscv64-linux-gnu", `-march=${["rv64gc", ...extensions].join("_")}`),
    emulator: ["qemu-riscv64", "-cpu", ["rv64", ...extensions.map((name) => `${name}=true`)].join()],
    disassemblerFlags: [`--mattr=${["m", "a", "f", "d", "c", ...extensions].map((name) => `+${name}`).join()}`],
  };
}

const CORTEX_M55 = ["-mcpu=cortex-m55", "-mfloat-abi=hard"];

export const machines: Record<string, Machine> = {
  "riscv64-zba": riscv("zba"),
  "riscv64-zbb": riscv("zba", "zbb", "zbs"),
  "thumb2-mve": {
    flags: ["--target=arm-none-eabi", ...CORTEX_M55, "-nostdlibinc", "-isystem", "/usr/include/newlib"],
    linker: [
      ...["arm-none-eabi-gcc", "-O2", ...CORTEX_M55, "--specs=rdimon.specs", `${supportFolder}/reset.c`],
      "-Wl,--section-start=.vectors=0,-Ttext-segment=0x60000000,--no-enum-size-warning,-z,noexecstack",
    ],
    emulator: "qemu-system-arm -M mps3-an547 -display none -monitor none -serial none -semihosting -kernel".split(" "),
    disassemblerFlags: ["--mcpu=cortex-m55"],
  },
  "x86-avx2": {
    flags: ["-march=x86-64-v3", "-mtune=skylake"],
    linker: staticLinker(),
    emulator: ["qemu-x86_64", "-cpu", "Haswell"],
  },
  "x86-avx512": { flags: ["-march=x86-64-v4"], linker: staticLinker() },
  "x86-sse2": { flags: ["-march=x86-64"], linker: staticLinker(), emulator: ["qemu-x86_64"] },
  aarch64: { ...crossLinux("aarch64-linux-gnu"), emulator: ["qemu-aarch64"] },
};
