// The processors and features of RISC-V, as LLVM 22 names them.
import type { Implications } from "@dagfold/combine-core";
import { implying, words } from "../shorthand.ts";

const VECTOR_ZBA_CPUS = words(`sifive-p470 sifive-p670 sifive-p870 sifive-x280 sifive-x390 spacemit-x60 syntacore-scr7
  tt-ascalon-d8 xiangshan-kunminghu`);

/** These have Zba, and all of them Zbb too. */
export const RV64_CPUS: string[] = [
  ...VECTOR_ZBA_CPUS,
  ...words("mips-p8700 sifive-p450 sifive-p550 veyron-v1 xiangshan-nanhu"),
];
export const RV32_CPUS: string[] = ["rp2350-hazard3"];
export const VECTOR_CPUS: string[] = [...VECTOR_ZBA_CPUS, "andes-ax45mpv"];

/** The tunings that run a short branch as a predicate, so that a select of integers is no branch. */
export const PREDICATING: string[] = words("sifive-7-series sifive-e76 sifive-s76 sifive-u74 sifive-x280 sifive-x390");

export const implies: Implications = implying({
  "rva23u64 rva23s64": "b v zicond",
  "rvb23u64 rvb23s64": "b zicond",
  "rva22u64 rva22s64": "b",
  b: "zba zbb zbs",
  v: "zve64d",
  zve64d: "zve64f",
  zve64f: "zve64x zve32f",
  "zve64x zve32f": "zve32x",
});
