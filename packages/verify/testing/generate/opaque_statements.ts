// Values of a target's own types, for which LLVM allows few constants or none. The interpreter cannot run them.

import type { FunctionBuilder, Weighted } from "./builder.ts";
import { condition } from "./scalar_statements.ts";
import { typed } from "./types.ts";

interface OpaqueType {
  text: string;
  declarations: string[];
  make: string;
  use(value: string): string;
}

const tile: OpaqueType = {
  text: "x86_amx",
  declarations: [
    "declare x86_amx @llvm.x86.cast.vector.to.tile.v256i32(<256 x i32>) nounwind willreturn memory(none)",
    "declare void @llvm.x86.tilestored64.internal(i16, i16, ptr, i64, x86_amx)",
  ],
  make: "call x86_amx @llvm.x86.cast.vector.to.tile.v256i32(<256 x i32> zeroinitializer)",
  use: (value) => `call void @llvm.x86.tilestored64.internal(i16 16, i16 64, ptr null, i64 64, x86_amx ${value})`,
};

const handle: OpaqueType = {
  text: 'target("spirv.Image")',
  declarations: [
    'declare target("spirv.Image") @open() nounwind willreturn memory(none)',
    'declare void @close(target("spirv.Image"))',
  ],
  make: 'call target("spirv.Image") @open()',
  use: (value) => `call void @close(target("spirv.Image") ${value})`,
};

function passOpaque(builder: FunctionBuilder): void {
  const { text, declarations, make, use } = builder.random.pick([tile, handle]);
  for (const declaration of declarations) builder.declarations.add(declaration);
  const source = builder.random.pick([
    () => make,
    () => `freeze ${text} poison`,
    () => `load ${text}, ptr undef`,
    () => `select ${typed(condition(builder))}, ${text} undef, ${text} ${builder.define(make)}`,
  ]);
  builder.write(use(builder.define(source())));
}

export const opaqueStatements: Weighted = [[20, passOpaque]];
