; One use of each part of the language, as LLVM 22 writes it.
source_filename = "language.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

module asm "nop"

%outer = type { i8, %"inner type", [2 x i16] }
%"inner type" = type <{ i8, i32 }>
%unknown = type opaque
%0 = type { ptr }

$group = comdat any

@text = private unnamed_addr constant [6 x i8] c"a}\22;\\\00", align 1
@table = constant %outer { i8 1, %"inner type" <{ i8 2, i32 50595078 }>, [2 x i16] [i16 7, i16 undef] }, comdat($group)
@maybe = extern_weak global i32
@0 = internal thread_local(initialexec) global %0 { ptr getelementptr inbounds (i8, ptr @text, i64 1) }, section "s"
@other = alias i8, ptr @text
@chosen = ifunc void (), ptr @resolver
@target = constant ptr blockaddress(@control, %two)

declare i32 @printf(ptr noundef, ...)
declare i32 @personality(...)
declare void @effect()
declare noundef range(i32 0, 10) i32 @digit(i32) #0

define ptr @resolver() {
  ret ptr @effect
}

define i32 @integers(i32 noundef %x, i32 range(i32 -4, 9) %y, i200 %wide) #1 {
  %add = add nuw nsw i32 %x, -2147483648
  %sub = sub nsw i32 %add, u0x1F
  %mul = mul i32 %sub, %y
  %udiv = udiv exact i32 %mul, 3
  %sdiv = sdiv i32 %udiv, %y
  %urem = urem i32 %sdiv, %x
  %srem = srem i32 %urem, 7
  %shl = shl nuw i32 %srem, 1
  %lshr = lshr exact i32 %shl, 1
  %ashr = ashr i32 %lshr, 31
  %and = and i32 %ashr, ptrtoint (ptr @text to i32)
  %or = or disjoint i32 %and, 4294967295
  %"a b" = xor i200 %wide, -803469022129495137770981046170581301261101496891396417650688
  %trunc = trunc nuw nsw i200 %"a b" to i48
  %odd = add i48 %trunc, -5
  %zext = zext nneg i48 %odd to i64
  %long = add i64 %zext, 9223372036854775807
  %sext = sext i32 %or to i64
  %less = icmp samesign ult i64 %long, %sext
  %flip = xor i1 %less, true
  %select = select i1 %flip, i32 %or, i32 undef, !prof !3
  %frozen = freeze i32 %select
  ret i32 %frozen
}

define double @floats(float %f, half %h, bfloat %b, x86_fp80 %e, fp128 %q, ppc_fp128 %p) {
  %fadd = fadd fast float %f, 1.500000e+00
  %fsub = fsub nnan ninf float %fadd, 0x3FB99999A0000000
  %fmul = fmul reassoc nsz arcp contract afn float %fsub, 0x7FF4000020000000
  %fdiv = fdiv float %fmul, 0x36A0000000000000
  %frem = frem float %fdiv, -0.000000e+00
  %half = fadd half %h, 6.103515625e-05
  %bfloat = fadd bfloat %b, 0xR3F80
  %extended = fadd x86_fp80 %e, 0xK4000C000000000000001
  %quad = fadd fp128 %q, 0xL00000000000000014000800000000000
  %pair = fadd ppc_fp128 %p, 0xM3FF00000000000003C90000000000000
  %fneg = fneg nsz float %frem
  %fpext = fpext nnan float %fneg to double
  %fptrunc = fptrunc double %fpext to half
  %fptoui = fptoui half %fptrunc to i8
  %fptosi = fptosi float %fneg to i32
  %uitofp = uitofp nneg i8 %fptoui to double
  %sitofp = sitofp i32 %fptosi to double
  %ordered = fcmp nnan ole double %uitofp, 1.0e+300
  %select = select nsz i1 %ordered, double %sitofp, double 0.1
  ret double %select
}

define <4 x i32> @vectors(<4 x i32> %v, <vscale x 2 x i64> %s, <2 x ptr> %pointers, { i8, [2 x i1] } %both) {
  %splat = add <4 x i32> %v, splat (i32 3)
  %mixed = mul <4 x i32> %splat, <i32 1, i32 undef, i32 poison, i32 -1>
  %scalable = shl <vscale x 2 x i64> %s, splat (i64 2)
  %lane = extractelement <4 x i32> %mixed, i64 2
  %inserted = insertelement <4 x i32> zeroinitializer, i32 %lane, i8 1
  %shuffled = shufflevector <4 x i32> %inserted, <4 x i32> poison, <4 x i32> <i32 7, i32 poison, i32 0, i32 0>
  %cast = bitcast <4 x i32> %shuffled to <2 x i64>
  %addresses = getelementptr nusw nuw i16, <2 x ptr> %pointers, <2 x i64> %cast
  %null = icmp eq <2 x ptr> %addresses, <ptr null, ptr @text>
  %bit = extractvalue { i8, [2 x i1] } %both, 1, 0
  %again = insertvalue { i8, [2 x i1] } { i8 1, [2 x i1] [i1 true, i1 false] }, i1 %bit, 1, 1
  ret <4 x i32> %shuffled
}

define void @memory(ptr nonnull %p, i32 %n, ptr %list) {
  %slot = alloca %outer, i32 %n, align 8
  %field = getelementptr inbounds %outer, ptr %slot, i64 0, i32 2, i32 %n
  %byte = load i8, ptr %field, align 2, !range !0, !noundef !1
  store i8 %byte, ptr %p, align 1, !nontemporal !2
  %integer = ptrtoint ptr %p to i64
  %address = ptrtoaddr ptr %p to i64
  %pointer = inttoptr i64 %integer to ptr
  %far = addrspacecast ptr %pointer to ptr addrspace(270)
  %volatile = load volatile i32, ptr addrspace(270) %far
  %atomic = load atomic i32, ptr %p syncscope("singlethread") acquire, align 4
  store atomic volatile i32 %atomic, ptr %p seq_cst, align 4
  fence release
  %swapped = cmpxchg weak ptr %p, i32 0, i32 %n acq_rel monotonic, align 4
  %old = atomicrmw volatile umax ptr %p, i32 1 monotonic
  %next = va_arg ptr %list, i32
  ret void
}

define i32 @calls(ptr %callee, i32 %x) {
  %printed = tail call i32 (ptr, ...) @printf(ptr noundef nonnull @text, i32 signext %x)
  %digit = call noundef i32 @digit(i32 noundef %x), !range !4
  %indirect = call nnan fastcc float %callee(ptr byval(i64) align 8 %callee) nounwind [ "deopt"(i32 %x) ]
  %assembly = call i32 asm sideeffect "mov $1, $0", "=r,r"(i32 %digit)
  %least = tail call range(i32 0, 8) i32 @llvm.umin.i32(i32 noundef %x, i32 noundef 7) #0
  %last = musttail call i32 @calls(ptr %callee, i32 %least)
  ret i32 %last
}

define i32 @control(i32 %x, ptr %address) {
  switch i32 %x, label %1 [
    i32 0, label %two
    i32 -1, label %two
  ]

1:                                                ; preds = %0
  indirectbr ptr %address, [label %two, label %"the end"]

two:                                              ; preds = %1, %0, %0, %two
  %2 = phi i32 [ 0, %0 ], [ 0, %0 ], [ %x, %1 ], [ %3, %two ]
  %3 = add i32 %2, 1
  %4 = icmp eq i32 %3, 10
  br i1 %4, label %5, label %two

5:                                                ; preds = %two
  callbr void asm "", "!i"() to label %6 [label %"the end"]

6:                                                ; preds = %5
  ret i32 %3

"the end":
  unreachable
}

define void @landing() personality ptr @personality {
  invoke void @effect() to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr @text filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %caught
done:
  ret void
}

define void @funclets() personality ptr @personality {
  invoke void @effect() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch [ptr null, i32 64]
  call void @effect() [ "funclet"(token %catch) ]
  catchret from %catch to label %done
cleanup:
  %clean = cleanuppad within none []
  cleanupret from %clean unwind to caller
done:
  ret void
}

define i32 @debugged(i32 %x) !dbg !8 {
  %sum = add i32 %x, 1, !dbg !10 /* a } comment */
    #dbg_value(i32 %sum, !9, !DIExpression(), !10)
    #dbg_value(!DIArgList(i32 %x, i32 %sum), !9, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !10)
  ret i32 %sum, !dbg !10
}

declare i32 @llvm.umin.i32(i32, i32)

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { uwtable(sync) alignstack=16 "target-cpu"="x86-64" }

!llvm.module.flags = !{!5}
!llvm.dbg.cu = !{!6}

!0 = !{i8 0, i8 2}
!1 = !{}
!2 = !{i32 1}
!3 = !{!"branch_weights", i32 1, i32 9}
!4 = !{i32 0, i32 2, i32 4, i32 6}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = distinct !DICompileUnit(language: DW_LANG_C11, file: !7, emissionKind: FullDebug)
!7 = !DIFile(filename: "language.c", directory: "(")
!8 = distinct !DISubprogram(name: "debugged", scope: !7, file: !7, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !6)
!9 = !DILocalVariable(name: "sum", scope: !8)
!10 = !DILocation(line: 2, column: 3, scope: !8)
