// For the memo's tests: small modules, and how much of them the parser has to read.
import { vi } from "vitest";
import { StatementMemo } from "../memo/statement_memo.ts";
import { parseModule } from "../mod.ts";

export const HEADER = `
%pair = type { i8, i32 }
%other = type { i64 }
%nest = type { [2 x %pair], <2 x i8> }
%unsized = type opaque
@a = global i8 0
@b = global i8 1
@weak = extern_weak global i8
@far = addrspace(1) global i8 0
declare i8 @impure(i8)
declare i32 @wider(i8)
declare i8 @varied(i8, ...)
declare i8 @pure(i8) nounwind willreturn readnone
declare i32 @purewider(i8) nounwind willreturn readnone
declare range(i8 0, 2) i8 @low(i8)
declare range(i8 0, 9) i8 @high(i8)
declare i8 @llvm.ctpop.i8(i8)
attributes #0 = { nounwind willreturn readnone }
attributes #1 = { convergent }
!0 = !{i8 0, i8 2}
!1 = !{i8 0, i8 9}
`;

/** Each `; ` of `body` starts a new line. */
export function define(name: string, body: string, attributes = ""): string {
  const lines = body.replaceAll("; ", "\n  ");
  return `define void @${name}(i8 %x, i32 %wide, ptr %p) ${attributes} {\n  ${lines}\n  ret void\n}\n`;
}

/** How many whole statements the parser had to read, and how many functions the memo gave up on. */
export function work(source: string): { learned: number; declined: number } {
  const learn = vi.spyOn(StatementMemo.prototype as unknown as { learn(): number }, "learn");
  const stamp = vi.spyOn(StatementMemo.prototype, "stamp");
  try {
    const module = parseModule(source, { memoize: true });
    for (const definition of module.functions) module.parseBody(definition);
    return { learned: learn.mock.calls.length, declined: stamp.mock.results.filter(({ value }) => value === 0).length };
  } finally {
    vi.restoreAllMocks();
  }
}
