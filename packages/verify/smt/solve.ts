// Tries the cheap ways of deciding a query before the dear ones. Every limit counts steps, never time.
import { abstractions, isCostly, unseal } from "./abstract.ts";
import { failsOnEveryArm, findCases } from "./cases.ts";
import { checkDeadline } from "./deadline.ts";
import { enumerate, inputCount } from "./enumerate.ts";
import { exhaust } from "./exhaust.ts";
import { writeIntegerScript } from "./integer_script.ts";
import { IntegerFormula } from "./integers.ts";
import { and } from "./logic.ts";
import type { Answer, Query } from "./query.ts";
import { findsByRepair } from "./repair.ts";
import { tryValues } from "./sample.ts";
import { writeScript } from "./smtlib.ts";
import { type Model, propagate, substitute } from "./substitute.ts";
import { constant, FALSE, subterms, type Term } from "./term.ts";
import { askZ3, wasRuledOut } from "./z3.ts";

// What one unit of effort buys of each method.
const DIAGRAM_STEPS = 300_000;
const ENUMERATION_STEPS = 40_000_000;
const Z3_RESOURCES = 60_000;
const CASES = 200;
/** A step of z3 in integers takes about this many times as long as one on bits. */
const INTEGER_SHARE = 8;

const QUICK_DIAGRAM_STEPS = 10_000;
const REPAIRS = 400;
const MOST_DIAGRAM_STEPS = 20_000_000;
/** Below this effort, z3 is spared the multipliers and dividers that it would not finish. */
const EFFORT_FOR_COSTLY_TERMS = 3;
const MOST_ABSTRACT_EFFORT = 20;
const LAST_RESORT_EFFORT = 30;
const UNKNOWN: Answer = { status: "unknown" };

function confirmed(query: Query, lead: Model | undefined): Answer {
  const model = lead && tryValues(query, (unknown) => lead.get(unknown) ?? 0n);
  return model ? { status: "satisfiable", model } : UNKNOWN;
}

function byDiagram(query: Query, steps: number): Answer {
  const answer = exhaust(query, steps);
  return answer.status === "unknown" ? confirmed(query, answer.lead) : answer;
}

/** z3 is weak on quantifiers, so there a diagram gets the extra effort. */
function stepsFor({ universal }: Query, effort: number): number {
  return Math.min(DIAGRAM_STEPS * (universal?.length ? Math.max(effort, 1) : 1), MOST_DIAGRAM_STEPS);
}

function byZ3(query: Query, effort: number): Answer {
  const script = writeScript(query);
  const reply = askZ3(script, Z3_RESOURCES * effort);
  if (reply.status !== "satisfiable") return reply.status === "unknown" ? UNKNOWN : reply;
  const model = script.readModel(reply.model);
  // Evaluation checks a model and completes it. Under a quantifier it may give up, and z3's word stands.
  const answer = confirmed(query, model);
  return answer === UNKNOWN && query.universal?.length ? { status: "satisfiable", model } : answer;
}

function byCases(query: Query, most: number): Answer {
  const cases = findCases(query.formula);
  if (!cases || cases.values.length > most || query.universal?.includes(cases.variable)) return UNKNOWN;
  const { variable, values } = cases;
  for (const value of values.reverse()) {
    const fixed = constant(variable.width, value);
    const rest = {
      ...query,
      formula: substitute(query.formula, (old, rebuilt) => (old === variable ? fixed : rebuilt)),
    };
    let answer = byDiagram(rest, 3 * QUICK_DIAGRAM_STEPS);
    if (answer.status === "unknown") answer = byCases(rest, most / values.length);
    if (answer.status === "unknown") return answer;
    if (answer.status === "satisfiable") return { ...answer, model: new Map([...answer.model, [variable, value]]) };
  }
  return { status: "unsatisfiable" };
}

/** Undefined if the query does depend on what its costly terms compute. */
function byAbstraction(query: Query, effort: number): Answer | undefined {
  for (const loose of abstractions(query)) {
    let answer = byDiagram(loose, stepsFor(loose, effort));
    if (answer.status === "unknown" && effort >= EFFORT_FOR_COSTLY_TERMS) {
      answer = byZ3(loose, Math.min(effort, MOST_ABSTRACT_EFFORT));
    }
    if (answer.status !== "satisfiable") return answer;
    answer = confirmed(query, answer.model);
    if (answer.status !== "unknown") return answer;
  }
  return undefined;
}

function* attempts(sealed: Query, effort: number): Generator<Answer> {
  const isSealed = subterms([sealed.formula]).some(({ kind }) => kind === "sealed");
  if (!isSealed) yield byDiagram(sealed, QUICK_DIAGRAM_STEPS);
  if (!isSealed && failsOnEveryArm(sealed.formula)) yield { status: "unsatisfiable" };
  const loose = byAbstraction(sealed, effort);
  if (loose) yield loose;
  // What is too hard with float units left out is too hard with them.
  if (loose && isSealed && effort < EFFORT_FOR_COSTLY_TERMS) return;

  const query = isSealed ? { ...sealed, formula: unseal(sealed.formula) } : sealed;
  const { formula, universal } = query;
  const hasCostlyTerms = isSealed || subterms([formula]).some(isCostly);
  const inputs = universal?.length ? Number.POSITIVE_INFINITY : inputCount(formula);
  const fitsLoops = inputs * (isSealed ? 200 : 8) <= ENUMERATION_STEPS * effort;
  if (!hasCostlyTerms) yield byDiagram(query, stepsFor(query, effort));
  if (fitsLoops && !isSealed) yield enumerate(formula, ENUMERATION_STEPS * effort);
  yield byCases(query, CASES * effort);
  if (hasCostlyTerms) yield byDiagram(query, stepsFor(query, effort));
  if ((hasCostlyTerms || universal?.length) && effort < EFFORT_FOR_COSTLY_TERMS) return;
  if (fitsLoops && isSealed) yield enumerate(formula, ENUMERATION_STEPS * effort);
  if (effort >= LAST_RESORT_EFFORT) {
    yield byZ3(query, effort / 20);
    // Conditions may prune most of the loops.
    if (!fitsLoops && inputs <= 2 ** 34) yield enumerate(formula, ENUMERATION_STEPS * effort);
    yield byDiagram(query, Math.min(DIAGRAM_STEPS * effort, MOST_DIAGRAM_STEPS));
  }
  yield byZ3(query, effort);
}

function* waysToRuleOut(query: Query, effort: number): Generator<Answer["status"]> {
  const terms = subterms([query.formula]);
  const isSealed = terms.some(({ kind }) => kind === "sealed");
  const hasArithmetic = terms.some(({ kind }) => kind === "sum" || kind === "ult" || kind === "product");
  const integers = new IntegerFormula(query.formula);
  if (integers.root === FALSE) yield "unsatisfiable";
  // Most formulas need no ties, and without them the lanes of a vector ask the same.
  const untied = hasArithmetic && !isSealed && writeIntegerScript(integers.root, integers.algebra);
  const resources = (Z3_RESOURCES * effort) / INTEGER_SHARE;
  if (untied && wasRuledOut(untied, resources)) yield "unsatisfiable";
  if (!isSealed) yield byDiagram(query, QUICK_DIAGRAM_STEPS).status;
  if (findsByRepair(query.formula, REPAIRS)) yield "satisfiable";
  const loose = untied && askZ3(untied, resources).status;
  if (loose === "unsatisfiable") yield loose;
  if (loose === "satisfiable") {
    const { holds, isExact } = integers.ties();
    const { status } = askZ3(writeIntegerScript(and(integers.root, holds), integers.algebra), resources);
    if (status === "unsatisfiable" || isExact) yield status;
  }
  for (const { status } of attempts(query, effort)) yield status;
}

/** For a caller that needs no solution. "satisfiable" then only means that a proof is not worth seeking. */
export function ruleOut(formula: Term, effort: number): Answer["status"] {
  const simplified = propagate(formula);
  if (simplified === FALSE) return "unsatisfiable";
  for (const status of waysToRuleOut({ formula: simplified }, effort)) {
    if (status !== "unknown") return status;
    checkDeadline();
  }
  return "unknown";
}

/** `effort` scales the limits; 1 gives up after a tenth of a second or two. */
export function solve({ formula, universal = [] }: Query, effort: number): Answer {
  const simplified = propagate(formula);
  if (simplified === FALSE) return { status: "unsatisfiable" };
  const present = new Set(universal.length > 0 ? subterms([simplified]) : []);
  const query = { formula: simplified, universal: universal.filter((term) => present.has(term)) };
  checkDeadline();
  for (const answer of attempts(query, effort)) {
    if (answer.status !== "unknown") return answer;
    checkDeadline();
  }
  return UNKNOWN;
}
