// Small functions with loops, calls and pointers that may alias, and one-step faults in them.
import type { Random } from "../interpreter/choices.ts";

const HEADER = `target datalayout = "e-p:64:64-i64:64-n8:16:32:64"
declare i8 @next(i8, ptr)
declare void @note(i8)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = distinct !{!5}
!6 = distinct !{!6, !5}
!7 = !{!6}`;

/** What the accesses through `%p` and through `%q` promise, if anything. */
const PROMISES = [
  ["", ""],
  [", !tbaa !3", ", !tbaa !4"],
  [", !alias.scope !7", ", !noalias !7"],
];

export function randomLoops(random: Random): string {
  const lines: string[] = ["%slot = alloca [4 x i8]", "store i32 0, ptr %slot, align 1"];
  let [numbers, pointers] = [
    ["%x", "%y"],
    ["%p", "%q", "%slot"],
  ];
  let count = 0;
  let block = "entry";
  const number = (): string =>
    random.below(5) ? numbers[numbers.length - 1 - random.below(Math.min(numbers.length, 4))] : `${random.below(9)}`;
  const pointer = (): string => random.pick(pointers);
  const emit = (text: string): string => {
    lines.push(`%v${++count} = ${text}`);
    return `%v${count}`;
  };
  const label = (name: string): void => {
    lines.push(`${name}:`);
    block = name;
  };
  const condition = (): string => emit(`icmp ${random.pick(["eq", "ult", "slt", "sgt"])} i8 ${number()}, ${number()}`);
  const operator = (): string => random.pick(["add", "add nsw", "sub", "xor", "and", "or", "mul", "sub nuw"]);
  const plain = [
    () => numbers.push(emit(`${operator()} i8 ${number()}, ${number()}`)),
    () => numbers.push(emit(`${random.pick(["shl", "lshr", "ashr", "udiv"])} i8 ${number()}, ${1 + random.below(3)}`)),
    () => numbers.push(emit(`select i1 ${condition()}, i8 ${number()}, i8 ${number()}`)),
    () => numbers.push(emit(`freeze i8 ${number()}`)),
    () => numbers.push(emit(`load i8, ptr ${pointer()}`)),
    () => numbers.push(emit(`load ${random.below(6) ? "" : "volatile "}i8, ptr ${pointer()}`)),
    () => lines.push(`store i8 ${number()}, ptr ${pointer()}`),
    () => lines.push(`store i8 ${number()}, ptr ${pointer()}`),
    () => lines.push(`store i16 ${emit(`zext i8 ${number()} to i16`)}, ptr ${pointer()}, align 1`),
    () =>
      pointers.push(
        emit(`getelementptr ${random.pick(["", "inbounds "])}i8, ptr ${pointer()}, i64 ${random.below(2)}`),
      ),
    () =>
      pointers.push(emit(`getelementptr i8, ptr ${random.pick(["%p", "%q"])}, i8 ${emit(`and i8 ${number()}, 3`)}`)),
    () => numbers.push(emit(`call i8 @next(i8 ${number()}, ptr ${random.pick(["%p", "%q"])})`)),
    () => lines.push(`call void @note(i8 ${number()})`),
    () => lines.push(`call void @llvm.memset.p0.i64(ptr ${pointer()}, i8 ${number()}, i64 2, i1 false)`),
    () => lines.push(`call void @llvm.memcpy.p0.p0.i64(ptr %slot, ptr ${random.pick(["%p", "%q"])}, i64 2, i1 false)`),
  ];
  const branch = (depth: number): void => {
    const [name, from, outer] = [`b${++count}`, block, [[...numbers], [...pointers]]];
    const first = number();
    lines.push(`br i1 ${condition()}, label %${name}.then, label %${name}.join`);
    label(`${name}.then`);
    statements(depth + 1);
    const incoming = `[ ${first}, %${from} ], [ ${number()}, %${block} ]`;
    lines.push(`br label %${name}.join`);
    [numbers, pointers] = outer;
    label(`${name}.join`);
    numbers.push(emit(`phi i8 ${incoming}`));
  };
  const loop = (depth: number): void => {
    const [name, from, first, start] = [`l${++count}`, block, number(), random.pick(["%p", "%q"])];
    lines.push(`br label %${name}`);
    label(name);
    const phis = lines.length;
    numbers.push(`%${name}.i`, `%${name}.sum`);
    pointers.push(`%${name}.at`);
    statements(depth + 1);
    const sum = emit(`${operator()} i8 %${name}.sum, ${number()}`);
    const [step, next] = [emit(`getelementptr i8, ptr %${name}.at, i64 1`), emit(`add nsw i8 %${name}.i, 1`)];
    lines.push(`br i1 ${emit(`icmp slt i8 ${next}, ${2 + random.below(7)}`)}, label %${name}, label %${name}.exit`);
    const phi = (suffix: string, type: string, values: string[]): string =>
      `%${name}.${suffix} = phi ${type} [ ${values[0]}, %${from} ], [ ${values[1]}, %${block} ]`;
    lines.splice(phis, 0, phi("i", "i8", ["0", next]), phi("sum", "i8", [first, sum]), phi("at", "ptr", [start, step]));
    label(`${name}.exit`);
    numbers.push(sum);
  };
  const statements = (depth: number): void => {
    for (let left = 2 + random.below(4); left > 0; left--) {
      if (depth < 2 && random.below(8) === 0) random.pick([branch, loop])(depth);
      else random.pick(plain)();
    }
  };
  statements(1);
  loop(0);
  statements(1);
  lines.push(`ret i8 ${emit(`xor i8 ${number()}, ${number()}`)}`);
  const [ofP, ofQ] = random.pick(PROMISES);
  const promised = (line: string): string => {
    const through = /^(?:\S+ = load|store) i8.*ptr %([pq])$/.exec(line)?.[1];
    return through && random.below(4) > 0 ? line + (through === "p" ? ofP : ofQ) : line;
  };
  const body = lines.map((line) => (line.endsWith(":") ? line : `  ${promised(line)}`)).join("\n");
  return `${HEADER}\ndefine i8 @f(ptr %p, ptr %q, i8 ${random.pick(["", "noundef "])}%x, i8 %y) {\nentry:\n${body}\n}\n`;
}

/** What a wrong rewrite might do to one line. */
const EDITS: [RegExp, string][] = [
  [/= (add|sub|mul|shl) i8/, "= $1 nsw i8"],
  [/= (add|sub|mul|shl)( nsw)? i8/, "= $1 nuw i8"],
  [/= (lshr|ashr|udiv) i8/, "= $1 exact i8"],
  [/= or i8/, "= or disjoint i8"],
  [/= (add|xor)( nuw| nsw)* i8/, "= or i8"],
  [/= ashr/, "= lshr"],
  [/= zext( nneg)?/, "= sext"],
  [/= zext i8/, "= zext nneg i8"],
  [/icmp (samesign )?slt/, "icmp ult"],
  [/icmp (samesign )?([su])lt/, "icmp $2le"],
  [/icmp ([su])/, "icmp samesign $1"],
  [/= freeze i8 (\S+)/, "= or i8 $1, 0"],
  [/= shl i8 (\S+), 1/, "= add i8 $1, $1"],
  [/= select i1 (\S+), i8 (\S+), i8 (\S+)/, "= select i1 $1, i8 $3, i8 $2"],
  [/br i1 (\S+), label (\S+), label (\S+)/, "br i1 $1, label $3, label $2"],
  [/br i1 \S+,/, "br i1 false,"],
  [/\[ 0,/, "[ 1,"],
  [/= phi i8 \[ [^,]+,/, "= phi i8 [ undef,"],
  [/%p\b/, "%q"],
  [/ptr %[lv][\w.]+(,|$)/, "ptr %p$1"],
  [/i64 1$/, "i64 2"],
  [/i64 2, i1/, "i64 1, i1"],
  [/getelementptr i8, (ptr \S+), i64 \d/, "getelementptr inbounds i8, $1, i64 200"],
  [/(i16 .*), align 1/, "$1, align 2"],
  [/= load i8, .*/, "$&, !noundef !{}"],
  [/= load i8, .*/, "$&, !range !{i8 0, i8 100}"],
  [/(load|store) i8[^!]*$/, "$&, !tbaa !4"],
  [/(load|store) i8[^!]*$/, "$&, !noalias !7"],
  [/load volatile/, "load"],
  [/@(next|note)\(i8 /, "@$1(i8 noundef "],
  [/@(next|note)\(i8 /, "@$1(i8 range(i8 0, 64) "],
  [/(@next\(.*ptr)/, "$1 nonnull noundef"],
  [/^ {2}(store|call void) .*/, ""],
  [/^ {2}(store i8 \S+), .*/, "$&\n  $1, ptr %q"],
  [/^ {2}store i8 .*/, "$&\n  %extra = load i8, ptr %q"],
  [/^ {2}store i8 (\S+),.*/, "$&\n  %extra = udiv i8 1, $1"],
];

/** Whether `line` may trade places with the one after it. */
function canSwap(line: string, next = ""): boolean {
  const result = /^ {2}(\S+) =/.exec(line)?.[1];
  const isMovable = (each: string): boolean => /^ {2}(\S+ = )?(load|store|call)/.test(each);
  return isMovable(line) && isMovable(next) && !(result && next.split(/[ ,()]/).includes(result));
}

/** A valid module with one change, or undefined if the chosen kind of change fits nowhere. */
export function mutate(text: string, random: Random): string | undefined {
  const lines = text.split("\n");
  const first = lines.indexOf("entry:");
  const where = (fits: (line: string, at: number) => boolean): number | undefined => {
    const places = [...lines.keys()].filter((at) => at > first && fits(lines[at], at));
    return places.length > 0 ? random.pick(places) : undefined;
  };
  const kind = random.below(4);
  if (kind === 0) {
    const at = where((line, index) => canSwap(line, lines[index + 1]));
    return at === undefined ? at : lines.toSpliced(at, 2, lines[at + 1], lines[at]).join("\n");
  }
  if (kind === 1) {
    // A load takes what was loaded or stored before it in its block, or in the entry, whatever lies between.
    const at = where((line) => /= load i8/.test(line));
    const [start, endOfEntry] = [
      lines.findLastIndex((line, index) => index < (at ?? 0) && /^\S+:/.test(line)),
      lines.findIndex((line) => line.includes(" br ")),
    ];
    const earlier = where(
      (line, index) => /= load i8|store i8/.test(line) && index < (at ?? 0) && (index > start || index < endOfEntry),
    );
    if (at === undefined || earlier === undefined) return undefined;
    const value = /(\S+) = load|store i8 (\S+),/.exec(lines[earlier])?.slice(1).join("");
    return lines.with(at, lines[at].replace(/= load.*/, `= or i8 ${value}, 0`)).join("\n");
  }
  const [pattern, replacement] = random.pick(EDITS);
  const at = where((line) => pattern.test(line));
  return at === undefined ? at : lines.with(at, lines[at].replace(pattern, replacement)).join("\n");
}
