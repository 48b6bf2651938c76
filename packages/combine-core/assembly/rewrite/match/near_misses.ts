// Tells the host why a rule has not fired, while it asks.
import { Miss } from "../../../rule_language/table/format.ts";
import { nearMiss } from "../../host.ts";
import { List } from "../../ir.ts";
import { slot } from "./program.ts";

const matched = new List();
let isAsked = false;

export function watchNearMisses(): void {
  isAsked = true;
}

export function watchesNearMisses(): bool {
  return isAsked;
}

/** About the match in the first `slots` slots. See `nearMiss` for the rest. */
export function reportMiss(miss: Miss, subject: i32, amount: i32, slots: i32): void {
  if (!isAsked) return;
  matched.clear();
  for (let index = 0; index < slots; index++) matched.push(slot(index));
  nearMiss(miss, subject, amount, matched);
}
