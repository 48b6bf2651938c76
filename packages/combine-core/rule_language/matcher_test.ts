// Runs rules of the tests' own through the table compiler and the WASM matcher.
import { describe, expect, test } from "vitest";
import { optimize } from "../mod.ts";

/** Wraps `;`-separated instructions, the last of which is `%r`, in a function. Returns the rewritten ones and the hits. */
function run(rules, signature, instructions, { attributes = "", header = "" } = {}) {
  const [type, parameters] = signature.split(" <- ");
  const source = `${header}
define ${type} @f(${parameters}) ${attributes} {
  ${instructions.replaceAll("; ", "\n  ")}
  ret ${type} %r
}
declare void @use(...)`;
  const text = [rules].flat().map((rule, index) => `r${index}: ${rule}`);
  const { output, statistics, warnings } = optimize(source, {
    builtInRules: false,
    rules: [{ name: "test.rules", text: text.join("\n") }],
  });
  expect(warnings).toEqual([]);
  const body = /\{\n(.*)\n\}/s.exec(output)[1].replace(/\n\s*/g, "; ").trim();
  return { body, fired: [...statistics.hits.keys()].filter((name) => /^r\d$/.test(name)).join(" ") };
}

const fired = (...parts) => run(...parts).fired;
const body = (...parts) => run(...parts).body;

/** The constant that `expression` gives for `C`, or undefined if the rule does not apply. */
function evaluate(expression, type, constant) {
  const opcode = /^i|x i/.test(type) ? "sdiv" : "frem";
  const result = run(
    `(${opcode} C, _) -> ${expression}`,
    `${type} <- ${type} %x`,
    `%r = ${opcode} ${type} ${constant}, %x`,
  );
  return result.fired ? result.body.slice(`ret ${type} `.length) : undefined;
}

test.each([
  ["(sub x, 1) -> x", "sub i64 %x, 2", "sub i64 %x, 1"],
  ["(sub x, 1) -> x", "sub i64 %x, 4294967297", "sub i64 %x, 1"],
  ["(sub x, 0) -> x", "sub i64 %x, %y", "sub i64 %x, 0"],
  ["(sub x, x) -> x", "sub i64 %x, %y", "sub i64 %x, %x"],
  ["(sub nuw x, _) -> x", "sub i64 %x, %y", "sub nuw i64 %y, %x"],
  ["(sub x:i64, _) -> x", "sub i8 %narrow, 1", "sub i64 %x, 1"],
  ["(sub x, _) -> x if nonzero(x)", "sub i64 %x, 1", "sub i64 %some, 1"],
  ["(sub (mul x, _), _) -> x", "sub i64 %x, 1", "sub i64 %product, 1"],
  ["(sub x, _) -> x", "add i64 %x, 1", "sub i64 %x, 1"],
  ["(sub x, 1) -> x", "sub i64 %x, 1", "sub i64 %y, 1"],
])("what `%s` makes of `%s` does not hide `%s`", (rule, first, second) => {
  const signature = "i64 <- i64 %x, i64 %y, i64 range(i64 1, 9) %some, i8 %narrow";
  const use = `call void (...) @use(${/i\d+/.exec(first)} %a, i64 %product)`;
  const instructions = `%product = mul i64 %x, %y; %a = ${first}; ${use}; %r = ${second}`;
  expect(body(rule, signature, instructions)).not.toContain("%r");
});

describe("structure", () => {
  const three = "i8 <- i8 %x, i8 %y, i8 %z";

  test.each([
    ["%a = mul i8 %x, %y; %r = add i8 %a, %x", "r0"],
    ["%a = mul i8 %y, %x; %r = add i8 %x, %a", "r0"],
    ["%a = mul i8 %y, %z; %r = add i8 %x, %a", ""],
  ])("commuted forms and repeated names: %s", (instructions, expected) => {
    expect(fired("(add (mul x, y), x) -> y", three, instructions)).toBe(expected);
  });

  test("an instruction that is not commutative keeps its order", () => {
    expect(fired("(sub (mul x, y), x) -> y", three, "%a = mul i8 %x, %y; %r = sub i8 %x, %a")).toBe("");
  });

  test("a compare matches with its predicate swapped", () => {
    const rule = "(icmp ult (mul x, y), x) -> false";
    const compare = (text) => fired(rule, "i1 <- i8 %x, i8 %y", `%a = mul i8 %x, %y; %r = icmp ${text}`);
    expect([compare("ugt i8 %x, %a"), compare("ult i8 %x, %a")]).toEqual(["r0", ""]);
  });

  test("a named instruction may be mentioned before it is spelled out", () => {
    const instructions = "%a = mul i8 %x, %y; %b = udiv i8 %z, %a; %r = sub i8 %a, %b";
    expect(body("(sub a, (udiv _, a@(mul x, _))) -> x", three, instructions)).toBe("ret i8 %x");
  });

  test("a member of a pair is matched and built", () => {
    const instructions =
      "%p = call {i8, i1} @llvm.smul.with.overflow.i8(i8 %x, i8 2); %r = extractvalue {i8, i1} %p, 1";
    const options = { header: "declare {i8, i1} @llvm.smul.with.overflow.i8(i8, i8)" };
    expect(body("(smul_overflows x, 2) -> (sadd_overflows x, x)", "i1 <- i8 %x", instructions, options)).toMatch(
      /@llvm.sadd.with.overflow.i8\(i8 %x, i8 %x\); %r = extractvalue .*, 1; /,
    );
    expect(fired("(extractvalue (smul.with.overflow x, 2), 0) -> x", "i1 <- i8 %x", instructions, options)).toBe("");
  });

  test("gep is a byte offset as wide as the pointer", () => {
    const header = 'target datalayout = "e-p:64:64"';
    const offset = (text) =>
      fired("(gep p, _) -> p", "ptr <- ptr %p, i64 %i", `%r = getelementptr ${text}`, { header });
    expect([offset("i8, ptr %p, i64 %i"), offset("i32, ptr %p, i64 %i")]).toEqual(["r0", ""]);
  });
});

describe("order and profit", () => {
  const instructions = "%a = mul i8 %x, %y; %r = udiv i8 %a, %y";
  const two = "i8 <- i8 %x, i8 %y";

  test("a rule that creates nothing goes first, then the one that saves more, then the earlier", () => {
    const [small, large] = ["(udiv x, y) -> (sdiv x, y)", "(udiv (mul x, y), y) -> (urem x, y)"];
    expect(fired([small, large, "(udiv (mul x, y), y) -> x if !is_vector(x)"], two, instructions)).toBe("r2");
    expect(fired([small, large], two, instructions)).toBe("r1");
    expect(fired([`${large} if !is_vector(x)`, "(udiv (mul x, _), y) -> (srem x, y)"], two, instructions)).toBe("r0");
  });

  test("a rule that would add instructions gives way to the next", () => {
    const rules = ["(udiv (mul x, y), y) -> (urem (srem x, y), y)", "(udiv x, y) -> (sdiv x, y)"];
    expect(fired(rules, two, instructions)).toBe("r0");
    expect(fired(rules, two, `${instructions}; call void (...) @use(i8 %a)`)).toBe("r1");
  });
});

test("a costlier instruction must free an inner one", () => {
  const instructions = "%a = xor i8 %x, %y; %r = sub i8 %a, %y";
  const run = (text) => fired("(sub (xor x, y), y) -> (mul x, y)", "i8 <- i8 %x, i8 %y", text);
  expect([run(instructions), run(`${instructions}; call void (...) @use(i8 %a)`)]).toEqual(["r0", ""]);
});

describe("flags", () => {
  const rule = "(shl (mul x, C1), C2) -> (mul nuw? nsw?[C2 == 1] x, C1 << C2)";

  test.each([
    ["nuw nsw", "nuw nsw", 1, "mul nuw nsw i8 %x, 6"],
    ["nuw nsw", "nuw nsw", 2, "mul nuw i8 %x, 12"],
    ["nsw", "nuw nsw", 1, "mul nsw i8 %x, 6"],
    ["nuw nsw", "", 1, "mul i8 %x, 6"],
  ])("are carried from [%s] and [%s], shifting by %i", (inner, outer, amount, expected) => {
    expect(body(rule, "i8 <- i8 %x", `%a = mul ${inner} i8 %x, 3; %r = shl ${outer} i8 %a, ${amount}`)).toContain(
      expected,
    );
  });

  test("on the left are required", () => {
    const withFlags = (flags) => fired("(mul nuw nsw x, _) -> x", "i8 <- i8 %x", `%r = mul ${flags} i8 %x, %x`);
    expect([withFlags("nuw nsw"), withFlags("nuw")]).toEqual(["r0", ""]);
  });

  test("of fast math are intersected one by one", () => {
    const instructions = "%a = fmul nnan arcp float %x, %x; %r = fdiv nnan ninf float %a, %x";
    expect(body("(fdiv (fmul x, y), _) -> (frem fast? x, y)", "float <- float %x", instructions)).toContain(
      "frem nnan float",
    );
  });
});

describe("types", () => {
  test.each([
    ["i8", "r0"],
    ["i16", "r1"],
    ["i4", "r2"],
  ])("that the right side needs are checked: %s", (type, expected) => {
    const rules = ["x", "(zext x)", "(trunc x)"].map((result) => `(trunc (zext x)) -> ${result}`);
    expect(fired(rules, `${type} <- i8 %x`, `%a = zext i8 %x to i32; %r = trunc i32 %a to ${type}`)).toBe(expected);
  });

  test("a scalar condition does not become a vector", () => {
    const select = (condition) =>
      fired(
        "(logical_and a, b) -> (and a, b)",
        `<2 x i1> <- ${condition} %a, <2 x i1> %b`,
        `%r = select ${condition} %a, <2 x i1> %b, <2 x i1> zeroinitializer`,
      );
    expect([select("<2 x i1>"), select("i1")]).toEqual(["r0", ""]);
  });

  test("an integer rule leaves pointers alone", () => {
    const compare = (type) =>
      fired("(icmp ult x, y) -> (trunc x)", `i1 <- ${type} %x, ${type} %y`, `%r = icmp ult ${type} %x, %y`);
    expect([compare("i8"), compare("ptr")]).toEqual(["r0", ""]);
  });

  test.each([
    ["float", "", "r0"],
    ["float", "strictfp", ""],
    ["float", '"denormal-fp-math"="preserve-sign,preserve-sign"', ""],
    ["ppc_fp128", "", ""],
  ])("a float rule on %s with [%s]", (type, attributes, expected) => {
    expect(fired("(frem x, _) -> x", `${type} <- ${type} %x`, `%r = frem ${type} %x, %x`, { attributes })).toBe(
      expected,
    );
  });
});

describe("vector constants", () => {
  const vector = "<3 x i8> <- <3 x i8> %x";
  const lanes = (text) =>
    `<${text
      .split(" ")
      .map((lane) => `i8 ${lane}`)
      .join(", ")}>`;
  const multiply = (rule, constant) => run(rule, vector, `%r = mul <3 x i8> %x, ${lanes(constant)}`);
  const toShift = "(mul x, C) -> (shl x, log2(C)) if is_pow2(C)";

  test("are computed lane by lane", () => {
    expect(multiply(toShift, "2 8 4").body).toContain(lanes("1 3 2"));
    expect(multiply(toShift, "2 8 5").fired).toBe("");
  });

  test("never pass an undef or poison lane on", () => {
    expect(multiply(toShift, "undef 8 poison").body).toContain(lanes("3 3 3"));
    expect(multiply("(mul x, C) -> (udiv x, C)", "3 poison 5").body).toContain(lanes("3 3 5"));
  });

  test("match a literal in all their defined lanes", () => {
    expect(["7 poison 7", "7 6 7"].map((constant) => multiply("(mul x, 7) -> x", constant).fired)).toEqual(["r0", ""]);
    expect(["poison 1 1", "1 1 2"].map((constant) => multiply("(mul x, 1) -> x", constant).fired)).toEqual(["r0", ""]);
  });

  test("with an undef lane keep their instruction from being reused", () => {
    const nested = (lane) =>
      fired(
        "(udiv a@(mul _, 7), _) -> a",
        vector,
        `%a = mul <3 x i8> %x, ${lanes(`7 ${lane} 7`)}; %r = udiv <3 x i8> %a, %x`,
      );
    expect([nested("7"), nested("undef")]).toEqual(["r0", ""]);
  });
});

describe("expressions", () => {
  test.each([
    ["C * 3 - 1", "i8", 100, "43"],
    ["C >>s 1", "i8", -8, "-4"],
    ["C >>u 1", "i8", -8, "124"],
    ["C /s 3 + C %u 5", "i8", -8, "1"],
    ["ctlz(C) * 16 + cttz(C) + ctpop(C)", "i8", 12, "68"],
    ["bswap(C)", "i16", 1, "256"],
    ["sext(trunc:i4(C))", "i8", 12, "-4"],
    ["select(smul_overflows(C, C), SMAX, SMIN)", "i8", 12, "127"],
    ["select(C == 4 || 1 /u (C - 4) == 0, 2, 3)", "i8", 4, "2"],
    ["(C << 100) + width(C)", "i128", 3, String((3n << 100n) + 128n)],
    ["C + 0x123456789abcdef01", "i128", 1, String(0x123456789abcdef02n)],
    ["C + -0x100000001", "i64", 2, "-4294967295"],
    ["0xffffffff", "i32", 1, "-1"],
    ["C * 2.0 + 0.5", "double", "1.0", "2.500000e+00"],
    ["-INF", "half", "1.0", "0xHFC00"],
    ["-1.5", "fp128", "0xL00000000000000004000000000000000", "0xL0000000000000000BFFF800000000000"],
    ["1.5", "x86_fp80", "0xK40008000000000000000", "0xK3FFFC000000000000000"],
  ])("%s at %s", (expression, type, constant, expected) => {
    expect(evaluate(expression, type, constant)).toBe(expected);
  });

  test.each([
    ["1 /u (C - 4)", "i8", 4],
    ["SMIN /s C", "i8", -1],
    ["1 << C", "i8", 8],
    ["256", "i8", 1],
    ["-129", "i8", 1],
    ["0x100000000", "i32", 1],
    ["width(i64)", "i6", 1],
    ["0.1", "float", "1.0"],
    ["C * INF * 0.0", "double", "1.0"],
  ])("%s has no value at %s", (expression, type, constant) => {
    expect(evaluate(expression, type, constant)).toBeUndefined();
  });
});
