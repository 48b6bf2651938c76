import { optimize } from "@dagfold/combine-core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../verify/interpreter/choices.ts";
import { expectAllRefine, expectRefines, randomFunctions } from "../../verify/testing/mod.ts";
import { mnemonics } from "../testing/machine_code.ts";
import { PLATFORMS } from "../testing/random_loops.ts";
import { HEADER, randomSum } from "../testing/random_sums.ts";
import { riscv32Zba, riscv64Zba as target } from "./mod.ts";

/** A function that returns the last of `lines`, which are named %0, %1 and so on. */
function define(type, parameters, lines) {
  const body = lines.map((line, index) => `  %${index} = ${line}`).join("\n");
  return `${HEADER}define ${type} @f(${parameters}) {\nentry:\n${body}\n  ret ${type} %${lines.length - 1}\n}\n`;
}

const shape = (source) => expectRefines(source, { target }).output;
const abcd = "i64 %a, i64 %b, i64 %c, i64 %d";

describe("shapes", () => {
  test.each([
    [
      "shifted terms into a chain",
      ["shl i64 %a, 8", "add i64 %d, %0", "shl i64 %b, 2", "add i64 %1, %2", "shl i64 %c, 5", "add i64 %3, %4"],
      "sh3add sh3add sh2add ret",
    ],
    [
      "subtracted terms together",
      ["shl i64 %a, 2", "sub i64 %d, %0", "shl i64 %b, 1", "sub i64 %1, %2", "sub i64 %3, %c"],
      "sh1add sh2add sub ret",
    ],
    [
      "disjoint ors",
      ["shl i64 %a, 6", "shl i64 %b, 3", "or disjoint i64 %0, %1", "or disjoint i64 %2, %c"],
      "sh3add sh3add ret",
    ],
    [
      "constants into one",
      ["add i64 %a, 3", "shl i64 %0, 3", "add i64 %1, %c", "add i64 %b, 7", "shl i64 %3, 2", "add i64 %2, %4"],
      "sh3add sh2add addi ret",
    ],
    ["a common odd factor", ["mul i64 %a, 20", "mul i64 %b, 5", "add i64 %0, %1"], "sh2add sh2add ret"],
    ["a factor in two parts", ["mul i64 %a, 7", "add i64 %0, %b"], "sub sh3add ret"],
    ["a wide factor into a chain", ["mul i64 %a, 343597383685"], "sh2add slli add ret"],
    [
      "one multiple from another",
      ["mul i64 %a, 45", "mul i64 %a, 91", "udiv i64 %0, %1"],
      "sh2add sh3add sh1add divu ret",
    ],
  ])("%s", (_, lines, expected) => {
    const sorted = (text) => text.split(" ").sort();
    expect(sorted(mnemonics(shape(define("i64", abcd, lines)), target))).toEqual(sorted(expected));
  });

  test("an address with several indices", () => {
    const lines = ["getelementptr inbounds [8 x [4 x i64]], ptr %p, i64 %a, i64 %b, i64 %c", "load i64, ptr %0"];
    expect(mnemonics(shape(define("i64", `ptr %p, ${abcd}`, lines)), target)).toBe("sh3add sh2add sh3add ld ret");
  });

  test("an address with typed pointers", () => {
    const lines = ["getelementptr [8 x [4 x i64]], [8 x [4 x i64]]* %p, i64 %a, i64 %b, i64 %c", "load i64, i64* %0"];
    const output = shape(define("i64", `[8 x [4 x i64]]* %p, ${abcd}`, lines));
    expect(mnemonics(output, target)).toBe("sh3add sh2add sh3add ld ret");
  });

  test("neighbours at an unsigned index share their address", () => {
    const lines = [
      ...["zext i32 %i to i64", "getelementptr i32, ptr %p, i64 %0", "load i32, ptr %1", "add nuw i32 %i, 1"],
      ...["zext i32 %3 to i64", "getelementptr i32, ptr %p, i64 %4", "load i32, ptr %5", "xor i32 %2, %6"],
    ];
    expect(mnemonics(shape(define("i32", "ptr %p, i32 %i", lines)), target)).toBe("sh2add.uw lw lw xor ret");
    const wrapping = define("i32", "ptr %p, i32 %i", lines).replace("add nuw", "add");
    expect(shape(wrapping)).toContain("add i32 %i, 1");
  });

  test("a 32-bit sum in 64 bits, if its terms are extended already", () => {
    const lines = ["shl i32 %a, 4", "add i32 %0, %c", "shl i32 %b, 2", "add i32 %1, %2"];
    const extended = shape(define("i32", "i32 signext %a, i32 signext %b, i32 signext %c", lines));
    expect(mnemonics(extended, target)).toBe("sh2add sh2add ret");
    expect(shape(define("i32", "i32 %a, i32 %b, i32 %c", lines))).not.toContain("sext");
  });

  test("the weighted lanes of a vector", () => {
    const lines = ["mul <3 x i64> %v, <i64 1, i64 4, i64 16>", "call i64 @llvm.vector.reduce.add.v3i64(<3 x i64> %0)"];
    const source = `${define("i64", "<3 x i64> %v", lines)}declare i64 @llvm.vector.reduce.add.v3i64(<3 x i64>)\n`;
    expect(mnemonics(shape(source), target)).toBe("sh2add sh2add ret");
  });
});

test("two shifted terms around a plain one become a chain, which llc only sometimes finds", () => {
  const lines = ["shl i64 %a, 6", "add nsw i64 %0, %c", "shl i64 %b, 3", "add nsw i64 %1, %2"];
  expect(shape(define("i64", abcd, lines)).match(/shl i64 .*, 3/g)).toHaveLength(2);
});

test("a term that gains a use is frozen, unless it cannot be undef", () => {
  const lines = ["mul i64 %a, 7", "add i64 %0, %b"];
  expect(shape(define("i64", "i64 %a, i64 %b", lines))).toContain("freeze i64 %a");
  expect(shape(define("i64", "i64 noundef %a, i64 %b", lines))).not.toContain("freeze");
});

test("a multiple does not inherit the poison of the one that it is derived from", () => {
  const lines = ["mul nsw i64 %a, 45", "mul i64 %a, 91", "call i64 @pick(i64 %0, i64 %1)"];
  const { output, hits } = expectRefines(`${define("i64", "i64 noundef %a", lines)}declare i64 @pick(i64, i64)\n`, {
    target,
  });
  expect(hits.has("share-multiples")).toBe(true);
  expect(output).not.toContain("nsw");
});

test("an overflow test is dropped only if nothing uses it", () => {
  const declaration = "declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)\n";
  const lines = ["call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %a, i64 %b)", "extractvalue { i64, i1 } %0, 0"];
  expect(shape(define("i64", abcd, lines) + declaration)).toContain("mul i64 %a, %b");
  const tested = [...lines, "extractvalue { i64, i1 } %0, 1", "select i1 %2, i64 %c, i64 %1"];
  expect(shape(define("i64", abcd, tested) + declaration)).not.toContain("mul i64 %a, %b");
});

test("an address is left alone without a data layout", () => {
  const lines = ["getelementptr [8 x [4 x i64]], ptr %p, i64 %a, i64 %b, i64 %c"];
  const source = define("ptr", `ptr %p, ${abcd}`, lines).replace(HEADER, "");
  expect(optimize(source, { target }).output).toBe(source);
});

test("nothing moves from before a loop into it", () => {
  const source = `${HEADER}define i64 @f(i64 %a, i64 %b, i64 %n) {
entry:
  %row = shl i64 %a, 6
  %start = add i64 %row, %b
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %column = shl i64 %i, 3
  %next = add i64 %start, %column
  %done = icmp ugt i64 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret i64 %i
}
`;
  expect(optimize(source, { target }).output).toBe(source);
});

const fromSeed = (write) => fc.noShrink(fc.noBias(fc.integer())).map((seed) => HEADER + write(new Random(seed)));

test.each([
  [{ bits: 64 }],
  [{ bits: 32 }],
  [{ bits: 8 }],
  [{ bits: 5 }],
  [{ bits: 64, mostTerms: 18 }],
  [{ bits: 64, isAddress: true }],
  [{ bits: 32, isAddress: true }],
])("random sums refine and are stable: %j", (options) => {
  const modules = fromSeed((random) => randomSum(random, options));
  const { hits, runs } = expectAllRefine(modules, { target, cases: 50, runs: 15 });
  expect(hits.get("shape-sum")).toBeGreaterThan(5);
  expect(runs.compared).toBeGreaterThan(100);
});

test("random multiples of one value refine", () => {
  const modules = fromSeed((random) => {
    const factor = random.pick([11, 27, 45, 100, 1000, 123456789]);
    const shift = 1 + random.below(3);
    const other = random.pick([(factor << shift) + 1, factor + (1 << shift), factor * 5, factor - 1, factor * 16]);
    const [first, second] = random
      .shuffle([factor, other])
      .map((one) => `mul ${random.pick(["", "nsw", "nuw"])} i32 %a, ${one}`);
    return define("i32", "i32 %a, i32 %b, i1 %c", [
      first,
      second,
      "xor i32 %0, %b",
      "select i1 %c, i32 %2, i32 %1",
    ]).replace(HEADER, "");
  });
  expect(expectAllRefine(modules, { target, cases: 60 }).hits.get("share-multiples")).toBeGreaterThan(20);
});

test("random wide factors refine", () => {
  const modules = fromSeed((random) => {
    let factor = 1n;
    for (let step = 0; step < 2; step++) {
      const power = 1n << BigInt(1 + random.below(random.pick([3, 40])));
      factor = random.pick([
        factor * (power + 1n),
        factor * (power - 1n),
        factor * power + 1n,
        power - factor,
        factor - power,
      ]);
    }
    return define("i64", "i64 %a", [`mul i64 %a, ${BigInt.asIntN(64, factor)}`]).replace(HEADER, "");
  });
  expect(expectAllRefine(modules, { target, cases: 200, runs: 10 }).hits.get("shape-sum")).toBeGreaterThan(5);
});

test("random reductions refine", () => {
  const modules = fromSeed((random) => {
    const [lanes, op] = [2 + random.below(4), random.pick(["mul", "shl"])];
    const type = `<${lanes} x i8>`;
    const weights = Array.from({ length: lanes }, () => `i8 ${random.pick([0, 1, 2, 3, 4, 6, 8, 12, -1, "poison"])}`);
    const reduce = `@llvm.vector.reduce.add.v${lanes}i8(${type}`;
    const source = define("i8", `${type} %v`, [`${op} ${type} %v, <${weights.join(", ")}>`, `call i8 ${reduce} %0)`]);
    return `${source.replace(HEADER, "")}declare i8 ${reduce})\n`;
  });
  expect(expectAllRefine(modules, { target, cases: 80 }).hits.get("shape-reduction")).toBeGreaterThan(10);
});

test("random functions of every kind refine and are stable", () => {
  const features = ["integer", "vector", "memory", "control"];
  const { runs } = expectAllRefine(randomFunctions({ header: HEADER, widths: [8, 32, 64, 128], features }), {
    target,
    cases: 50,
    runs: 10,
  });
  expect(runs.compared).toBeGreaterThan(100);
});

test.each([[{ bits: 32 }], [{ bits: 64 }], [{ bits: 32, isAddress: true }]])(
  "random sums refine on RV32: %j",
  (options) => {
    const modules = fromSeed((random) => PLATFORMS.riscv32 + randomSum(random, options));
    const { hits } = expectAllRefine(
      modules.map((text) => text.replace(HEADER, "")),
      { target: riscv32Zba, cases: 40, runs: 12 },
    );
    // A pair of registers has no shift-add.
    expect(hits.has("shape-sum")).toBe(options.bits === 32);
  },
);

test("the indices of neighbouring rows stay in their addresses, and are not derived from each other", () => {
  const isShared = (flag) => {
    const rows = [2, 3].map(
      (row) => `%i${row} = mul ${flag} i32 %stride, -${row}
        %w${row} = sext i32 %i${row} to i64
        %p${row} = getelementptr i8, ptr %p, i64 %w${row}
        store i8 0, ptr %p${row}`,
    );
    const source = `${HEADER}define void @f(ptr %p, i32 noundef signext %stride) {\n${rows.join("\n")}\nret void\n}`;
    return optimize(source, { target }).statistics.hits.has("share-multiples");
  };
  expect(["", "nsw"].map(isShared)).toEqual([true, false]);
});
