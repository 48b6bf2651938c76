/** A mistake at an offset in the text being read. `parseRules` turns it into a `SourceError`. */
export class RuleError extends Error {
  constructor(
    reason: string,
    readonly offset: number,
  ) {
    super(reason);
  }
}

/** "; did you mean ...?" if a candidate is a typing slip away from `word`, else nothing. */
export function suggestion(word: string, candidates: Iterable<string>): string {
  for (const candidate of candidates) {
    if (word.length > 2 && isOneEditApart(word, candidate)) return `; did you mean \`${candidate}\`?`;
  }
  return "";
}

function isOneEditApart(left: string, right: string): boolean {
  let start = 0;
  while (start < left.length && left[start] === right[start]) start++;
  const restIsEqual = (skipLeft: number, skipRight: number) =>
    left.slice(start + skipLeft) === right.slice(start + skipRight);
  const exchanged = left[start] === right[start + 1] && left[start + 1] === right[start];
  return restIsEqual(1, 1) || restIsEqual(1, 0) || restIsEqual(0, 1) || (exchanged && restIsEqual(2, 2));
}
