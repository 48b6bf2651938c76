// The exports behind `explainRule`.
import { Marks } from "../../graph/marks.ts";
import { Note, note } from "../../graph/rows.ts";
import { firstUse, nextUse, userOf } from "../../graph/uses.ts";
import { List } from "../../ir.ts";
import { applyRuleTable } from "./matcher.ts";

export { watchNearMisses } from "./near_misses.ts";

const roots = new Marks();

/** Runs a table that only reports on `nodes`, and on each user that a pattern `depth` deep could reach them from. */
export function probeUsers(table: usize, nodes: List, depth: i32): void {
  roots.clear();
  for (let index = 0; index < nodes.length; index++) roots.add(nodes.get(index));
  for (let level = 1, at = 0; level <= depth; level++) {
    for (const end = roots.nodes.length; at < end; at++) {
      const root = roots.nodes.get(at);
      applyRuleTable(table, 0, root);
      for (let use = firstUse(root); use !== 0; use = nextUse(use)) {
        if (note(userOf(use), Note.Tentative) === 0) roots.add(userOf(use));
      }
    }
  }
}
