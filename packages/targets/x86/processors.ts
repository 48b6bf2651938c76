// The processors and features of x86, as LLVM 22 names them.
import type { Implications } from "@dagfold/combine-core";
import { implying, words } from "../shorthand.ts";

const INTEL_AVX512 = words(`x86-64-v4 skylake-avx512 skylake_avx512 skx cascadelake cooperlake cannonlake icelake-client
  icelake_client icelake-server icelake_server rocketlake tigerlake sapphirerapids emeraldrapids graniterapids
  graniterapids-d graniterapids_d diamondrapids novalake`);
const AMD_AVX512 = words("znver4 znver5");
const XEON_PHI = words("knl knm mic_avx512");
const AVX2_FAST_GATHERS = words(`skylake alderlake raptorlake meteorlake arrowlake arrowlake-s arrowlake_s lunarlake
  pantherlake wildcatlake clearwaterforest`);
const AVX2_SLOW_GATHERS = words(`x86-64-v3 haswell core-avx2 core_4th_gen_avx core_4th_gen_avx_tsx broadwell
  core_5th_gen_avx core_5th_gen_avx_tsx gracemont sierraforest grandridge bdver4 znver1 znver2 znver3`);

/** These have AVX-512 F, BW, DQ and VL. */
export const AVX512_CPUS: string[] = [...INTEL_AVX512, ...AMD_AVX512];
export const AVX512F_CPUS: string[] = [...AVX512_CPUS, ...XEON_PHI];
export const AVX2_CPUS: string[] = [...AVX512F_CPUS, ...AVX2_FAST_GATHERS, ...AVX2_SLOW_GATHERS];

/** The tunings under which `llc` uses AVX2's gathers, and those under which it does not. */
export const FAST_GATHERS: string[] = [...INTEL_AVX512, ...XEON_PHI, ...AVX2_FAST_GATHERS];
export const SLOW_GATHERS: string[] = ["generic", "x86-64", ...AMD_AVX512, ...AVX2_SLOW_GATHERS];

export const implies: Implications = implying({
  "avx10.2 avx10.2-512 avx10.1-512": "avx10.1",
  "avx10.1": `avx512bf16 avx512bitalg avx512cd avx512dq avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni
    avx512vpopcntdq`,
  "avx512bf16 avx512bitalg avx512fp16 avx512vbmi avx512vbmi2": "avx512bw",
  "avx512bw avx512cd avx512dq avx512ifma avx512vl avx512vnni avx512vp2intersect avx512vpopcntdq": "avx512f",
  avx512f: "avx2 f16c fma",
  "avxifma avxneconvert avxvnni avxvnniint8 avxvnniint16 sha512 sm4 vaes": "avx2",
  "avx2 f16c fma": "avx",
  avx: "sse4.2",
  "sse4.2": "sse4.1",
  "sse4.1": "ssse3",
  ssse3: "sse3",
  sse3: "sse2",
  sse2: "sse",
});
