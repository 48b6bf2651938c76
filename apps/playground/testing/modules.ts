// IR for the browser tests.

/** A function in which two constants fold. */
export function adding(value = "%a", name = "f"): string {
  return `define i8 @${name}(i8 %x) {\n  ${value} = add i8 %x, 20\n  %r = add i8 ${value}, 22\n  ret i8 %r\n}\n`;
}

/** A chain of calls. At each position in `folds` there is also an addition of zero. */
export function chain(name: string, { length, folds }: { length: number; folds: number[] }): string {
  const lines = Array.from({ length }, (_, index) =>
    folds.includes(index)
      ? `  %v${index + 1} = add i32 %v${index}, 0\n`
      : `  %v${index + 1} = call i32 @next(i32 %v${index})\n`,
  );
  return `define i32 @${name}(i32 %v0) {\n${lines.join("")}  ret i32 %v${length}\n}\n`;
}

export const NEXT = "declare i32 @next(i32)\n";
export const LONG_NAME = `_ZN${"9namespace".repeat(60)}4longEv`;

/** `@best` gains most, `@far` has changes far apart, and the `@same` functions stay as they are. */
export const library: string = [
  NEXT,
  ...Array.from({ length: 150 }, (_, index) => chain(`same${index}`, { length: 3, folds: [] })),
  chain("far", { length: 400, folds: Array.from({ length: 12 }, (_, index) => 20 + 30 * index) }),
  chain(LONG_NAME, { length: 9, folds: [4] }),
  chain("best", { length: 5, folds: [1, 2, 3] }),
].join("");

export const THRICE = {
  source: "define i8 @f(i8 %x) {\n  %r = mul i8 %x, 3\n  %s = urem i8 %r, 4\n  ret i8 %s\n}\n",
  right: "thrice: (urem (mul x, 3), 4) -> (and (neg x), 3)\n",
  wrong: "wrong: (urem (mul x, 3), 4) -> (and x, 3)\n",
};

/** Only z3 proves that it gives false. */
export const NEEDS_Z3 =
  "define i1 @f(i14 %x, i14 %y) {\n  %d = urem i14 %x, %y\n  %r = icmp ugt i14 %d, %x\n  ret i1 %r\n}\n";
