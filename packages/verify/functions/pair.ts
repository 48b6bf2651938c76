// Two functions as a refinement problem.
import { type Body, Op, Trait } from "@dagfold/ir";
import { assumptionOf, type Problem } from "../refinement/check.ts";
import type { Discharger } from "../refinement/discharge.ts";
import { Execution, type Input, type UndefModel } from "../refinement/execution.ts";
import { REWRITE_FLAGS } from "../semantics/float.ts";
import { NotModelled } from "../semantics/lane.ts";
import { add } from "../smt/arithmetic.ts";
import { and, eq } from "../smt/logic.ts";
import { substitute } from "../smt/substitute.ts";
import { FALSE, subterms, type Term, TRUE } from "../smt/term.ts";
import { anyAddress } from "./calls.ts";
import { encodeBlocks } from "./control_flow.ts";
import { Frame } from "./frame.ts";
import { encodeInstruction } from "./instructions.ts";
import { Landmarks } from "./landmarks.ts";
import { type Promises, readPromises } from "./promises.ts";
import { derive, laneTypes } from "./value.ts";
import { World } from "./world.ts";

/** Values are computed by recursion over their operands. */
const MOST_INSTRUCTIONS = 1000;
const ENVIRONMENT = Trait.NullIsValid | Trait.StrictFloat | Trait.FlushesDenormals;

interface Header {
  body: Body;
  parameters: Promises[];
  result: Promises;
  aboutMemory: string[];
  /** Attributes such as `nounwind`, which only a call could break. */
  aboutCalls: string[];
}

function headerOf(body: Body): Header {
  if (body.instructions().length > MOST_INSTRUCTIONS) throw new NotModelled(`over ${MOST_INSTRUCTIONS} instructions`);
  const attributes = body.module.functionAttributes(body.definition.global);
  const parameters = body.arguments().map((_, index) => readPromises(attributes.parameters[index] ?? []));
  const result = readPromises(attributes.result);
  const own = readPromises(attributes.function.filter((text) => !/^align\b/.test(text)));
  const aboutMemory = [own, result, ...parameters].flatMap((each, index) =>
    each.aboutMemory.map((text) => `${index} ${text}`),
  );
  const aboutCalls = [attributes.function, ...attributes.parameters].flatMap((list, index) =>
    list
      .filter((text) => /^(no(unwind|free|sync|recurse|callback)|willreturn|mustprogress)$/.test(text))
      .map((text) => `${index} ${text}`),
  );
  return { body, parameters, result, aboutMemory, aboutCalls };
}

/** Each instruction's opcode and flags that allow a rewrite, where it has any. */
function liberties(body: Body): number[] {
  const mask = REWRITE_FLAGS.reduce((union, flag) => union | flag, 0);
  const isArithmetic = (node: number): boolean => body.op(node) !== Op.Select && body.op(node) !== Op.Phi;
  return body
    .instructions()
    .filter(isArithmetic)
    .map((node) => body.flags(node) & mask)
    .filter((flags) => flags !== 0);
}

export class Pair implements Problem {
  readonly witnesses = ["matching", "first", "result"] as const;
  readonly world: World;
  /** The lanes of each argument. */
  readonly inputs: Input[][];
  /** Narrows the search to inputs that make a plain counterexample. Nothing can be proved while it is set. */
  wantsPlainInputs = false;
  private readonly source: Header;
  private readonly target: Header;
  private readonly discharger: Discharger;
  private readonly probes = new Map<UndefModel, { frame: Frame; landmarks: Landmarks }>();
  private readonly written = new Set<Term>();

  constructor(before: Body, after: Body, discharger: Discharger) {
    if (before.module.layout?.text !== after.module.layout?.text) throw new NotModelled("two data layouts");
    if ((before.traits ^ after.traits) & ENVIRONMENT) throw new NotModelled("a change of the function's environment");
    this.source = headerOf(before);
    this.target = headerOf(after);
    this.discharger = discharger;
    this.world = new World(before.traits);
    this.inputs = before
      .arguments()
      .map((node, index) =>
        laneTypes(before.module.types, before.type(node)).map((type, lane) =>
          this.world.input(`argument ${index}.${lane}`, type),
        ),
      );
    const allowed = liberties(before);
    if (allowed.length > 0) this.world.approximations.add("reassoc, arcp, contract and afn are not modelled");
    if (liberties(after).some((flags) => !allowed.some((each) => (flags & ~each) === 0))) {
      throw new NotModelled("a fast-math flag that only the target has");
    }
  }

  realism(): Term {
    return and(this.world.realism(), this.wantsPlainInputs ? this.world.plainness() : TRUE);
  }

  /** Memory can differ only where something was written. */
  split(violation: Term): Term[] {
    const { frame } = this.probe("none");
    const address = anyAddress(frame);
    if (frame.calls.length > 0 || !subterms([violation]).includes(address)) return [violation];
    return [...this.written].map((place) =>
      and(
        eq(address, place),
        substitute(violation, (old, rebuilt) => (old === address ? place : rebuilt)),
      ),
    );
  }

  encodeTarget(execution: Execution): void {
    const { frame: source, landmarks } = this.probe(execution.role.undefModel);
    const target = this.encode(this.target, execution, landmarks);
    if (landmarks.isUsed) execution.assumptions.push(landmarks.assumption);
    if (source.calls.join("\n") !== target.calls.join("\n")) throw new NotModelled("a change to the calls");
    const added = this.target.aboutCalls.find((promise) => !this.source.aboutCalls.includes(promise));
    if (added && target.calls.length > 0) throw new NotModelled(`${promiseName(added)}, which only the target has`);
    if (execution.role.undefModel === "none") this.checkMemoryPromises(source, target);
  }

  encodeSource(execution: Execution): void {
    const { accesses } = this.encode(this.source, execution);
    const [promise] = [...this.source.aboutMemory, ...accesses.flatMap(({ promises }) => promises)];
    if (promise && accesses.length > 0) execution.approximate(`${promiseName(promise)} is not modelled`);
    execution.assumptions.push(...this.world.facts);
    for (const reason of this.world.approximations) execution.approximate(reason);
  }

  /** One run of the source, made before the target's. */
  private probe(undefModel: UndefModel): { frame: Frame; landmarks: Landmarks } {
    let probe = this.probes.get(undefModel);
    if (!probe) {
      const target = new Execution({ undefModel });
      const execution = new Execution({ undefModel, against: { target, witness: "first" } });
      const frame = this.encode(this.source, execution);
      const assumption = and(assumptionOf(execution, target), ...this.world.facts);
      probe = { frame, landmarks: new Landmarks(frame.landmarks, { assumption, discharger: this.discharger }) };
      this.probes.set(undefModel, probe);
    }
    return probe;
  }

  private encode({ body, parameters, result }: Header, execution: Execution, landmarks?: Landmarks): Frame {
    const frame = new Frame(body, { world: this.world, execution, landmarks, encode: encodeInstruction });
    for (const [index, node] of body.arguments().entries()) {
      const inputs = this.inputs[index];
      const isFixed = this.source.parameters[index].noUndef;
      const value = derive(execution, [], (_, lane) =>
        isFixed ? { ...inputs[lane].member(""), poison: FALSE } : execution.read(inputs[lane]),
      );
      const what = `the argument %${body.name(node)}`;
      frame.values.set(node, frame.promised(value, { promises: parameters[index], types: frame.lanesOf(node), what }));
    }
    encodeBlocks(frame, result);
    for (const entry of frame.memory.log) {
      if ("version" in entry || entry.local.value !== 0n) continue;
      for (let offset = 0; offset < entry.type.width / 8; offset++) this.written.add(add(entry.address, offset));
    }
    return frame;
  }

  /** The target keeps its promises about memory if the source made them too, about the same accesses in the same order. */
  private checkMemoryPromises(source: Frame, target: Frame): void {
    const added = this.target.aboutMemory.find((promise) => !this.source.aboutMemory.includes(promise));
    if (added) throw new NotModelled(`${promiseName(added)}, which only the target has`);
    const [promise] = [...this.target.aboutMemory, ...target.accesses.flatMap(({ promises }) => promises)];
    let next = 0;
    for (const { key, promises } of promise ? target.accesses : []) {
      const found = source.accesses.findIndex(
        (each, index) => index >= next && each.key === key && promises.every((text) => each.promises.includes(text)),
      );
      if (found < 0) throw new NotModelled(`${promiseName(promise)}, where the accesses have changed`);
      next = found + 1;
    }
  }
}

function promiseName(text: string): string {
  return text.replace(/^\d+ /, "").split(/[ (]/)[0];
}
