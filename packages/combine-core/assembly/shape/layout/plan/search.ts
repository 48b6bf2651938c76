// Hill climbing over the decisions of a planner: one change at a time, and then each with the decisions that it brings up.
import { releaseScratch, scratchMark } from "../../../../../ir/assembly/memory/arena.ts";
import { Output, Region } from "../region/region.ts";
import { ones } from "../terms/arithmetic.ts";
import { holes, leaderOf } from "../terms/bundle.ts";
import { cutsResult, fieldOfParts, isJoin } from "../terms/parts.ts";
import { keepFirstTerms, termCount } from "../terms/term.ts";
import { Choices, Decision, Question } from "./choices.ts";
import { Planner } from "./planner.ts";
import { neededSteps, pricePlan } from "./price.ts";

const FAILED = i32.MAX_VALUE >> 2;
const MOST_PLANS = 100;
/** Plans times terms. */
const MOST_WORK = 120_000;

export type PlannerMaker = (region: Region, choices: Choices) => Planner;

/** The same bytes, in narrower lanes if the output's are joined from fields. */
function inParts(planner: Planner, output: Output): Output {
  const leader = leaderOf(output.lanes);
  if (!isJoin(leader) || (output.stream === null && output.laneBits > output.bits)) return output;
  const parts = 1 << planner.choices.choose(Decision.Parts, output.bits, ctz(output.bits >> 2));
  if (parts === 1) return output;
  const bits = output.bits / parts;
  const lanes = holes(output.lanes.length * parts);
  for (let lane = 0; lane < lanes.length; lane++)
    lanes[lane] = fieldOfParts(output.lanes[lane / parts], bits * (lane % parts), ones(bits));
  for (let lane = 0; lane < output.lanes.length && !planner.repeatsValues; lane++)
    planner.repeatsValues = cutsResult(fieldOfParts(output.lanes[lane], 0, ones(output.bits)), bits);
  const narrow = new Output(output.node, output.place, lanes, bits);
  narrow.stream = output.stream;
  narrow.start = output.start;
  return narrow;
}

export function makePlan(region: Region, choices: Choices, makePlanner: PlannerMaker): Planner {
  choices.asked = [];
  const planner = makePlanner(region, choices);
  for (let index = 0; index < region.outputs.length; index++) {
    const output = inParts(planner, region.outputs[index]);
    const widening = choices.choose(Decision.Width, 0, ctz(64 / output.bits));
    planner.leastBits = widening === 0 ? 0 : output.bits << widening;
    planner.results.push(planner.write(output));
  }
  return planner;
}

export class Layout {
  constructor(
    readonly choices: Choices,
    readonly cost: i32,
  ) {}
}

/** Keeps the questions of a plan while its memory is released. */
const MOST_QUESTIONS = 64;
const questions = new StaticArray<i32>(2 * MOST_QUESTIONS);

class Search {
  private plansLeft: i32 = min(MOST_PLANS, 8 + MOST_WORK / termCount());
  private readonly rated: Map<i32, Layout> = new Map<i32, Layout>();

  constructor(
    private readonly region: Region,
    private readonly makePlanner: PlannerMaker,
  ) {}

  rate(choices: Choices): Layout {
    if (this.rated.has(choices.signature)) return this.rated.get(choices.signature);
    this.plansLeft--;
    const mark = scratchMark();
    const terms = termCount();
    const planner = makePlan(this.region, choices, this.makePlanner);
    const cost = planner.hasFailed ? FAILED : pricePlan(planner, neededSteps(planner));
    const count = min(MOST_QUESTIONS, choices.asked.length);
    for (let index = 0; index < count; index++) {
      questions[2 * index] = choices.asked[index].key;
      questions[2 * index + 1] = choices.asked[index].options;
    }
    keepFirstTerms(terms);
    releaseScratch(mark);
    choices.asked = [];
    for (let index = 0; index < count; index++)
      choices.asked.push(new Question(questions[2 * index], questions[2 * index + 1]));
    this.rated.set(choices.signature, new Layout(choices, cost));
    return this.rated.get(choices.signature);
  }

  /** Tries the other answers to each question that `settled` did not ask. If it `looksAhead`, also to those that they raise. */
  improve(best: Layout, settled: Choices | null, looksAhead: bool): Layout {
    const tried: i32[] = [];
    for (let index = 0; index < best.choices.asked.length && this.plansLeft > 0; index++) {
      const question = best.choices.asked[index];
      if (tried.includes(question.key) || (settled !== null && settled.wasAsked(question.key))) continue;
      tried.push(question.key);
      const start = best;
      for (let answer = 0; answer < question.options && this.plansLeft > 0; answer++) {
        if (answer === start.choices.answerTo(question.key)) continue;
        let trial = this.rate(start.choices.with(question.key, answer));
        if (looksAhead && 2 * trial.cost < 3 * best.cost) trial = this.improve(trial, start.choices, false);
        if (trial.cost < best.cost) best = trial;
      }
      if (best !== start) index = -1;
    }
    return best;
  }
}

/** The best layout that costs at most `limit`, or null. One that is far from it is given up early. */
export function findLayout(region: Region, makePlanner: PlannerMaker, limit: i32): Layout | null {
  const search = new Search(region, makePlanner);
  let best = search.rate(new Choices());
  if (best.cost === FAILED || best.cost < 3 * limit) best = search.improve(best, null, false);
  if (8 * (best.cost as i64) < 9 * limit) best = search.improve(best, null, true);
  return best.cost <= limit ? best : null;
}
