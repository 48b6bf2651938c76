// Every rewrite has a number, under which it is counted and traced. Combines written as code come first, then rules.
import { List } from "../ir.ts";

const texts = new List();
export const hits = new List();

/** Declares a combine. Call it at module level, with literals, and pass the result to `commit`. */
export function defineCombine(name: string, summary: string): i32 {
  texts.push(changetype<i32>(name));
  texts.push(changetype<i32>(summary));
  return combineCount() - 1;
}

export function combineCount(): i32 {
  return texts.length >> 1;
}

export function combineName(id: i32): string {
  return changetype<string>(texts.get(id << 1));
}

export function combineSummary(id: i32): string {
  return changetype<string>(texts.get((id << 1) + 1));
}

export function countHit(id: i32): void {
  if (id >= hits.length) hits.resize(id + 1);
  hits.set(id, hits.get(id) + 1);
}
