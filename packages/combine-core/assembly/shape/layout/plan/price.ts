// The cost of a plan: its steps, and the registers that they need.
import { Planner } from "./planner.ts";
import { Step } from "./step.ts";

function visit(step: Step, order: Step[]): void {
  if (step.uses++ > 0) return;
  for (let index = 0; index < 3; index++) {
    const input = step.input(index);
    if (input !== null) visit(input, order);
  }
  for (let index = 0; index < 3; index++) {
    const input = step.input(index);
    if (input === null) continue;
    input.user = step;
    input.lastUser = order.length;
  }
  step.lastUser = order.length;
  order.push(step);
}

/** The steps that the outputs need, each after its inputs. Call it once. */
export function neededSteps(planner: Planner): Step[] {
  const order: Step[] = [];
  for (let output = 0; output < planner.results.length; output++) {
    const steps = planner.results[output];
    for (let index = 0; index < steps.length; index++) visit(steps[index], order);
  }
  return order;
}

export function pricePlan(planner: Planner, order: Step[]): i32 {
  const invariants: Step[] = [];
  const ending = new Array<i32>(order.length);
  let cost = 0;
  let live = 0;
  let mostLive = 0;
  for (let index = 0; index < order.length; index++) {
    const step = order[index];
    const user = step.user;
    if (step.isInvariant) {
      if (user === null || !user.isInvariant) invariants.push(step);
    } else {
      cost += planner.priceOf(step);
      ending[step.lastUser]++;
      live++;
    }
    live -= ending[index];
    mostLive = max(mostLive, live);
  }
  return cost + planner.priceOfPressure(mostLive, invariants);
}
