import { isAboutVectors, type Rule, type Variant } from "@dagfold/combine-core";
import { checkRules, checkVariant } from "../interpreter/rules/check.ts";
import { placeOf } from "../interpreter/rules/describe.ts";
import { checkRefinement, type Finding } from "../refinement/check.ts";
import { Discharger } from "../refinement/discharge.ts";
import { Execution } from "../refinement/execution.ts";
import { NotModelled } from "../semantics/lane.ts";
import { all } from "../smt/logic.ts";
import { solve } from "../smt/solve.ts";
import { FALSE, forgetTerms } from "../smt/term.ts";
import { withSolver } from "../smt/z3.ts";
import { type Assignment, assignmentsOf, isAtLeastAsWide } from "./assignments.ts";
import { Instance, Outline } from "./instance.ts";
import { laneCasesOf } from "./lanes/claims.ts";
import { needsLowering } from "./lanes/lower.ts";
import { checkOverReals, isAboutRealNumbers } from "./real_numbers.ts";
import { describeRefutation } from "./report.ts";

export interface RuleProof {
  /** "vacuous": the rule can never apply. */
  verdict: "proved" | "refuted" | "undecided" | "vacuous";
  /** The types at which every variant is proved, such as `i8`, or `i8,i32` for a rule with two. */
  proved: string[];
  /** Wider types at which the solver gave up, and evaluation found nothing wrong. */
  tested: string[];
  /** For a rule about whole vectors: the lane counts at which it is proved, and greater ones that were only tested. */
  lanes?: { proved: number[]; tested: number[] };
  /** Why the rule is not proved. For a refutation: the types, the inputs and both results, a line each. */
  explanation: string[];
}

export interface ProveOptions {
  /** Scales the solver's limits, which count steps and not time. The default is 1. */
  effort?: number;
}

/** Part of the key of a stored proof. It goes up whenever a verdict could change. */
export const PROVER_VERSION = 6;

/** How much harder the solver tries where a proof is required. */
const REQUIRED_EFFORTS = [10, 100];

/** A rule about vectors must be proved up to this many lanes, or else at the fewest to which it applies. */
const REQUIRED_LANES = 2;

interface Effort {
  effort: number;
  /** By which it is multiplied, in turn, at a type that must be proved. */
  factors: readonly number[];
}

/** For each label of types and each lane count, whether all variants so far are proved there. */
interface Outcomes {
  types: Map<string, boolean>;
  lanes: Map<number, boolean>;
}

type Failure = Pick<RuleProof, "verdict" | "explanation">;

function canApply(instance: Instance, effort: number): boolean {
  const target = new Execution({ undefModel: "none" });
  const source = new Execution({ undefModel: "none", against: { target, witness: "first" } });
  instance.encodeSource(source);
  return solve({ formula: all(source.assumptions) }, effort).status !== "unsatisfiable";
}

function checkInstance(instance: Instance, effort: number): Finding {
  const discharger = new Discharger(effort);
  const finding = checkRefinement(instance, { undefModel: "none", effort, discharger });
  if (finding.status !== "proved") return finding;
  return checkRefinement(instance, { undefModel: "sets", effort, discharger });
}

/** Evaluation takes the types that the solver has not proved. It also spares a long search where the rule is plainly wrong. */
function refuteByEvaluation(variant: Variant, proved?: ReadonlySet<string>): Failure | undefined {
  const { verdict, explanation } = checkVariant(variant, { proved });
  return verdict === "refuted" ? { verdict, explanation } : undefined;
}

/** Fills `outcomes`, which tells for each label whether all variants so far are proved there. */
function proveVariant(variant: Variant, outcomes: Map<string, boolean>, effort: Effort): Failure | undefined {
  const outline = new Outline(variant);
  if (!isAboutRealNumbers(outline)) return proveExactly(outline, outcomes, effort);
  const failure = refuteByEvaluation(variant);
  if (failure) return failure;
  const finding = checkOverReals(outline);
  if (finding.status === "proved") return void outcomes.set("real numbers", true);
  // A rule that makes no use of its flags needs none of them.
  if (finding.status === "undecided" && !proveExactly(outline, outcomes, effort)) return undefined;
  const lines = finding.status === "refuted" ? finding.lines : [finding.reason];
  return { verdict: finding.status, explanation: [placeOf(variant, "real numbers"), ...lines] };
}

function proveExactly(
  outline: Outline,
  outcomes: Map<string, boolean>,
  { effort, factors }: Effort,
): Failure | undefined {
  const { variant } = outline;
  const place = (label: string): string => placeOf(variant, label);
  const tooHard: Assignment[] = [];
  const proved = new Set<string>();
  let applies = false;
  let isEvaluated = false;
  for (const assignment of assignmentsOf(variant)) {
    const { types, label, isRequired, isLastResort } = assignment;
    if (isLastResort && applies) break;
    if (tooHard.some((other) => isAtLeastAsWide(assignment, other))) {
      outcomes.set(label, false);
      continue;
    }
    forgetTerms();
    const instance = new Instance(outline, types);
    if (instance.applies === FALSE) continue;
    // A rule that applies only to wide types must be proved at the first of them.
    const mustProve: boolean = isRequired || !applies;
    if (!applies && !canApply(instance, effort)) continue;
    applies = true;
    // Each way of choosing for the left side gets a short try before any gets a long one.
    let finding = checkInstance(instance, effort);
    if (finding.status === "undecided" && !isEvaluated) {
      const failure = refuteByEvaluation(variant, proved);
      if (failure) return failure;
      isEvaluated = true;
    }
    for (const more of mustProve ? factors : []) {
      if (finding.status === "undecided") finding = checkInstance(instance, effort * more);
    }
    if (finding.status === "refuted") {
      return { verdict: "refuted", explanation: [place(label), ...describeRefutation(instance, finding)] };
    }
    if (finding.status === "undecided") {
      if (mustProve) return { verdict: "undecided", explanation: [place(label), finding.reason] };
      tooHard.push(assignment);
    }
    if (finding.status === "proved") proved.add(label);
    outcomes.set(label, finding.status === "proved" && outcomes.get(label) !== false);
  }
  if (applies) return isEvaluated ? undefined : refuteByEvaluation(variant, proved);
  return vacuous(variant);
}

function vacuous({ label }: Variant): Failure {
  return { verdict: "vacuous", explanation: [`${label && `with ${label}, `}it applies at no type that was tried`] };
}

function proveClaims(variant: Variant, outcomes: Outcomes, effort: number): Failure | undefined {
  const failures = new Map<Variant, Failure | undefined>();
  let fewest: number | undefined;
  let isTooHard = false;
  const settle = (claim: Variant, isRequired: boolean): Failure | undefined => {
    if (isTooHard) return refuteByEvaluation(claim) ?? { verdict: "undecided", explanation: [] };
    const types = new Map(outcomes.types);
    const failure = proveVariant(claim, types, { effort, factors: isRequired ? REQUIRED_EFFORTS : [] });
    if (!failure) outcomes.types = types;
    return failure;
  };
  for (const { lanes, claims, isComplete } of laneCasesOf(variant)) {
    const isRequired = lanes <= Math.max(REQUIRED_LANES, fewest ?? lanes);
    const verdicts: (Failure["verdict"] | undefined)[] = [];
    for (const claim of claims) {
      if (!failures.has(claim)) failures.set(claim, settle(claim, isRequired));
      const failure = failures.get(claim);
      if (failure?.verdict === "refuted" || (failure?.verdict === "undecided" && isRequired)) return failure;
      isTooHard ||= failure?.verdict === "undecided";
      verdicts.push(failure?.verdict);
    }
    if (isRequired && !isComplete) {
      return {
        verdict: "undecided",
        explanation: [`${variant.label && `with ${variant.label}, `}there are too many cases on ${lanes} lanes`],
      };
    }
    if (verdicts.every((verdict) => verdict === "vacuous")) continue;
    fewest ??= lanes;
    const isProved = isComplete && !verdicts.includes("undecided");
    if (isAboutVectors(variant)) outcomes.lanes.set(lanes, isProved && outcomes.lanes.get(lanes) !== false);
  }
  return fewest === undefined ? vacuous(variant) : undefined;
}

function keysWhere<Key>(outcomes: ReadonlyMap<Key, boolean>): { proved: Key[]; tested: Key[] } {
  const keys = [...outcomes.keys()];
  return { proved: keys.filter((key) => outcomes.get(key)), tested: keys.filter((key) => !outcomes.get(key)) };
}

function prove(rule: Rule, effort: number): RuleProof {
  const outcomes: Outcomes = { types: new Map(), lanes: new Map() };
  const failed = (failure: Failure): RuleProof => {
    // Where the check without a solver refutes the rule too, everyone is shown its counterexample.
    const [{ verdict, explanation }] = checkRules([rule]);
    return { ...(verdict === "refuted" ? { verdict, explanation } : failure), proved: [], tested: [] };
  };
  for (const variant of rule.variants) {
    try {
      const failure = needsLowering(variant)
        ? proveClaims(variant, outcomes, effort)
        : proveVariant(variant, outcomes.types, { effort, factors: REQUIRED_EFFORTS });
      if (failure) return failed(failure);
    } catch (error) {
      if (!(error instanceof NotModelled)) throw error;
      return failed({ verdict: "undecided", explanation: [`not modelled: ${error.message}`] });
    }
  }
  const lanes = outcomes.lanes.size > 0 && { lanes: keysWhere(outcomes.lanes) };
  return { verdict: "proved", ...keysWhere(outcomes.types), ...lanes, explanation: [] };
}

/** Proves that a rule's right side refines its left side, under LLVM's rules for poison, undef and undefined behaviour. */
export function proveRule(rule: Rule, { effort = 1 }: ProveOptions = {}): Promise<RuleProof> {
  return withSolver(() => prove(rule, effort));
}
