// Tells whether an expression may replace a pattern: by samples first, and then by the solver. Undef is left to the proof.
import { isDivisionOp, Op } from "@dagfold/ir";
import { Random } from "../interpreter/choices.ts";
import { divisionFault } from "../semantics/integer.ts";
import { type Lane, mismatches, poisonIf } from "../semantics/lane.ts";
import { operate } from "../semantics/operate.ts";
import { all, any, or } from "../smt/logic.ts";
import { solve } from "../smt/solve.ts";
import { evaluate } from "../smt/substitute.ts";
import { allOnes, constant, FALSE, forgetTerms, truth, variable } from "../smt/term.ts";
import { withSolver } from "../smt/z3.ts";
import { promiseOf, type Situation } from "./claim.ts";
import { type Expression, nodesOf, nodesOfKind, type Sample, valueOn } from "./expression.ts";
import { POISON } from "./meaning.ts";
import { Sampler } from "./sampler.ts";
import { Constants } from "./search/constants.ts";

const FIRST_SAMPLES = 32;
const FIRST_DRAWS = 200;
const FURTHER_DRAWS = 500;
/** Where the solver gives up, the samples decide what is worth a proof. On products it does so at any modest effort. */
const EFFORT = 0.2;
const EFFORT_ON_PRODUCTS = 0.01;

/** Integer operations leave nothing open. */
const noChoices = { choose: (key: string, width: number) => variable(key, width), approximate() {} };

function encoder(): (node: Expression) => Lane {
  const lanes = new Map<Expression, Lane>();
  const encodeNew = ({ kind, width, index, value, op, predicate, flags, operands }: Expression): Lane => {
    if (kind === "input") return { bits: variable(`x${index}`, width), poison: variable(`x${index} is poison`, 1) };
    if (kind !== "operation") return { bits: constant(width, value), poison: FALSE };
    const has = (flag: number) => truth((flags & flag) !== 0);
    const operandTypes = operands.map((operand) => ({ width: operand.width }));
    const lane = operate(
      { op, predicate, member: 0, has, operandTypes, type: { width } },
      operands.map(encode),
      noChoices,
    );
    if (!isDivisionOp(op)) return lane;
    return poisonIf(lane, divisionFault(op, operands.map(encode)));
  };
  const encode = (node: Expression): Lane => {
    if (!lanes.has(node)) lanes.set(node, encodeNew(node));
    return lanes.get(node) as Lane;
  };
  return encode;
}

export class Oracle {
  /** Inputs that keep the assumptions, and for which the pattern is not poison. Counterexamples join them. */
  readonly samples: Sample[] = [];
  /** The pattern's value on each. */
  readonly wanted: bigint[] = [];
  readonly constants: Constants;
  private readonly pattern: Expression;
  private readonly inputs: Expression[];
  private readonly promises: Expression[];
  private readonly sampler: Sampler;

  constructor(situation: Situation) {
    this.pattern = situation.pattern;
    this.inputs = nodesOfKind("input", this.pattern);
    this.promises = situation.assumptions.map(promiseOf);
    this.constants = new Constants(this.pattern);
    this.sampler = new Sampler(situation, { constants: this.constants, random: new Random(1) });
    // A test that is seldom true would otherwise look like a constant.
    const mostAlike = FIRST_SAMPLES / (this.pattern.width === 1 ? 2 : 4);
    for (let draw = 0; draw < FIRST_DRAWS && this.samples.length < FIRST_SAMPLES; draw++) {
      const sample = this.sampler.draw();
      const value = this.patternOn(sample);
      if (value !== POISON && this.wanted.filter((other) => other === value).length < mostAlike) this.add(sample);
    }
  }

  fitsSamples(result: Expression): boolean {
    return this.samples.every((sample, index) => valueOn(result, sample) === this.wanted[index]);
  }

  /** Like `accepts`, without the solver. */
  seemsToAccept(result: Expression): boolean {
    return this.fitsSamples(result) && this.learnFrom(this.drawCounterexample(result), result);
  }

  /** If not, the samples have grown by a counterexample, unless they had one. */
  async accepts(result: Expression): Promise<boolean> {
    return this.seemsToAccept(result) && this.learnFrom(await withSolver(() => this.solveFor(result)), result);
  }

  /** True if there is no counterexample. */
  private learnFrom(counterexample: Sample | undefined, result: Expression): boolean {
    if (!counterexample) return true;
    this.add(counterexample);
    if (nodesOf(result).some(({ op }) => op === Op.ICmp)) this.addEdges(result, counterexample);
    return false;
  }

  private add(sample: Sample): void {
    const value = this.patternOn(sample);
    if (value === POISON) return;
    this.samples.push(sample);
    this.wanted.push(value);
  }

  private patternOn(sample: Sample): bigint {
    return this.promises.some((promise) => valueOn(promise, sample) === 0n) ? POISON : valueOn(this.pattern, sample);
  }

  private refutes(sample: Sample, result: Expression): boolean {
    const value = this.patternOn(sample);
    return value !== POISON && value !== valueOn(result, sample);
  }

  private drawCounterexample(result: Expression): Sample | undefined {
    for (let draw = 0; draw < FURTHER_DRAWS; draw++) {
      const sample = this.sampler.draw({ mayBePoison: true });
      if (this.refutes(sample, result)) return sample;
    }
    return undefined;
  }

  private solveFor(result: Expression): Sample | undefined {
    forgetTerms();
    const encode = encoder();
    const promised = this.promises.map(encode).map(({ bits, poison }) => or(bits, poison));
    const formula = all([...promised, any(mismatches(encode(this.pattern), encode(result)))]);
    const hasProduct = nodesOf(this.pattern, result).some(({ op }) => op === Op.Mul || isDivisionOp(op));
    const answer = solve({ formula }, hasProduct ? EFFORT_ON_PRODUCTS : EFFORT);
    if (answer.status !== "satisfiable") return undefined;
    const sample: bigint[] = [];
    for (const node of this.inputs) {
      const { bits, poison } = encode(node);
      sample[node.index] = evaluate(poison, answer.model) ? POISON : evaluate(bits, answer.model);
    }
    return sample;
  }

  /** Bisects to where a stretch of counterexamples ends. The samples there fix a threshold exactly. */
  private addEdges(result: Expression, counterexample: Sample): void {
    for (const { index, width } of this.inputs) {
      if (width === 1 || counterexample[index] === POISON) continue;
      const moved = (value: bigint): Sample => counterexample.map((old, at) => (at === index ? value : old));
      for (let outside of [-1n, allOnes(width) + 1n]) {
        let inside = counterexample[index];
        while (outside - inside > 1n || inside - outside > 1n) {
          const middle = (inside + outside) >> 1n;
          if (this.refutes(moved(middle), result)) inside = middle;
          else outside = middle;
        }
        for (const edge of [inside, outside]) if (BigInt.asUintN(width, edge) === edge) this.add(moved(edge));
      }
    }
  }
}
