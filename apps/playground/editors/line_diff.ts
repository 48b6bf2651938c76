import { Change, diff } from "@codemirror/merge";

/** A diff that takes longer is finished coarsely, so that the page stays responsive. */
const DIFF_TIME_MS = 200;
/** Codes 0 and 1 are for lines that only one side has. From here on, a character takes two code units. */
const CODE_LIMIT = 0xd800;

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function startsOf(lines: string[]): number[] {
  const starts = [0];
  for (const [index, line] of lines.entries()) starts.push(starts[index] + line.length);
  return starts;
}

/**
 * Compares whole lines, by spelling each as one character. A diff of characters finds chance likenesses between
 * instructions, and so marks lines that did not change.
 */
export function diffLines(before: string, after: string): Change[] {
  const sides = [linesOf(before), linesOf(after)];
  const inAfter = new Set(sides[1]);
  const common = [...new Set(sides[0])].filter((line) => inAfter.has(line)).slice(0, CODE_LIMIT - 2);
  const codes = new Map(common.map((line, index) => [line, index + 2]));
  const [left, right] = sides.map((lines, side) =>
    lines.map((line) => String.fromCharCode(codes.get(line) ?? side)).join(""),
  );
  const [startsA, startsB] = sides.map(startsOf);
  return diff(left, right, { timeout: DIFF_TIME_MS }).map(
    ({ fromA, toA, fromB, toB }) => new Change(startsA[fromA], startsA[toA], startsB[fromB], startsB[toB]),
  );
}
