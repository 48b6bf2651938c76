import type { JSX } from "preact";
import { type Costs, savingOf } from "../workers/gain.ts";
import { rounded } from "./wording.ts";

const percentage = new Intl.NumberFormat("en", {
  style: "percent",
  signDisplay: "exceptZero",
  maximumSignificantDigits: 2,
});

function classOf({ before, after }: Costs): string {
  return `cost ${after < before ? "better" : ""} ${after > before ? "worse" : ""}`;
}

/** Such as "14 → 11". */
export function CostChange(costs: Costs): JSX.Element {
  return (
    <b class={classOf(costs)}>
      {rounded(costs.before)} → {rounded(costs.after)}
    </b>
  );
}

/** Such as "-21%". */
export function CostShare(costs: Costs): JSX.Element {
  return <b class={classOf(costs)}>{percentage.format(-savingOf(costs))}</b>;
}
