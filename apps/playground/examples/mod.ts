import { blankSession, type Session } from "../session/session.ts";
import type { Example } from "../session/tab.ts";

const files = import.meta.glob<string>("./*.{ll,rules}", { query: "?raw", import: "default", eager: true });

function example(title: string, name: string, settings: Partial<Session> = {}): Example {
  const texts = { source: files[`./${name}.ll`], rules: files[`./${name}.rules`] ?? "" };
  return { title, session: { ...blankSession, ...texts, ...settings } };
}

export const examples: readonly Example[] = [
  example("Loop: luma on RISC-V", "luma_riscv"),
  example("Loop: power on MVE", "power_mve"),
  example("Loop: mono on AVX2", "mono_avx2"),
  example("A module of loops", "module_riscv"),
  example("Constants and bits", "constants"),
  example("Memory and branches", "memory"),
  example("Shuffle merging", "shuffles"),
  example("Splats", "splats"),
  example("Scalarizer", "scalarizer", { passes: "scalarize" }),
  example("A rule of your own", "own_rule"),
  example("x86 AVX-512 gathers", "x86_avx512", { target: "x86-avx512" }),
  example("x86 AVX2 gathers", "x86_avx2", { target: "x86-avx2" }),
  example("RISC-V Zba sums", "riscv64_zba", { target: "riscv64-zba" }),
  example("Thumb2 MVE shuffles", "thumb2_mve", { target: "thumb2-mve" }),
];
