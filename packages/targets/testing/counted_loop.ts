import { PLATFORMS } from "./random_loops.ts";

interface LoopOptions {
  platform?: keyof typeof PLATFORMS;
  attributes?: string;
  /** They name `%entry` and `%loop`. */
  phis?: string[];
}

/** A function that runs `body` four times, with `%in` and `%out` at the next eight bytes of two globals in each turn. */
export function countedLoop(body: string[], options: LoopOptions = {}): string {
  const { platform = "riscv64", attributes = '"target-features"="+m,+zba"', phis = [] } = options;
  return `${PLATFORMS[platform]}@from = external global [64 x i8], align 8
@to = external global [64 x i8], align 8
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
define void @f(i32 %a, i32 %b) ${attributes} {
entry:
  br label %loop
loop:
  ${["%i = phi i32 [ 0, %entry ], [ %next, %loop ]", ...phis].join("\n  ")}
  %in = getelementptr i64, ptr @from, i32 %i
  %out = getelementptr i64, ptr @to, i32 %i
  ${body.join("\n  ")}
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, 4
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
`;
}
