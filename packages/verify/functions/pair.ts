// Two functions as a refinement problem.
import { type Body, Op } from "@dagfold/ir";
import { assumptionOf, type Problem } from "../refinement/check.ts";
import type { Discharger } from "../refinement/discharge.ts";
import { Execution, type Input, type UndefModel } from "../refinement/execution.ts";
import { NotModelled } from "../semantics/lane.ts";
import { add } from "../smt/arithmetic.ts";
import { and, eq } from "../smt/logic.ts";
import { substitute } from "../smt/substitute.ts";
import { FALSE, isConstant, subterms, type Term, TRUE } from "../smt/term.ts";
import { describeAttribute, nameOf } from "./attributes.ts";
import { anyAddress } from "./calls.ts";
import { encodeBlocks } from "./control_flow.ts";
import { REWRITE_MASK, requireModelledFlags } from "./flags.ts";
import { Frame } from "./frame.ts";
import type { Header } from "./header.ts";
import { encodeInstruction } from "./instructions.ts";
import { Landmarks } from "./landmarks.ts";
import { checkMemoryPromises } from "./memory_promises.ts";
import { derive, laneTypes } from "./value.ts";
import { type Plainness, World } from "./world.ts";

/** The flags that allow a rewrite, of each instruction that has any. */
function liberties(body: Body): number[] {
  const isArithmetic = (node: number): boolean => body.op(node) !== Op.Select && body.op(node) !== Op.Phi;
  return body
    .instructions()
    .filter(isArithmetic)
    .map((node) => body.flags(node) & REWRITE_MASK)
    .filter((flags) => flags !== 0);
}

export class Pair implements Problem {
  readonly witnesses = ["matching", "first", "result"] as const;
  readonly world: World;
  readonly hasLoops: boolean;
  /** The target has a store. */
  readonly hasWrites: boolean;
  /** The lanes of each argument. */
  readonly inputs: Input[][];
  /** Narrows the search to inputs that make a plain counterexample. Nothing can be proved while it is set. */
  plainness: Plainness | undefined;
  private readonly source: Header;
  private readonly target: Header;
  private readonly discharger: Discharger;
  private readonly probes = new Map<UndefModel, { frame: Frame; landmarks: Landmarks }>();
  private readonly written = new Set<Term>();

  constructor([source, target]: Header[], discharger: Discharger) {
    const [before, after] = [source.body, target.body];
    this.source = source;
    this.target = target;
    target.requireSameSetting(source);
    const metadata = target.differingMetadata(source);
    if (metadata) throw new NotModelled(`two definitions of ${metadata}`);
    const [special] = [source, target].flatMap((header) => header.withRole("aboutCallee"));
    if (special) throw new NotModelled(describeAttribute(special.text));
    for (const body of [before, after]) for (const node of body.instructions()) requireModelledFlags(body, node);
    this.discharger = discharger;
    this.world = new World([before, after]);
    this.inputs = before
      .arguments()
      .map((node, index) =>
        laneTypes(before.module.types, before.type(node)).map((type, lane) =>
          this.world.argument(`argument ${index}.${lane}`, type),
        ),
      );
    const allowed = liberties(before);
    if (allowed.length > 0) this.world.approximations.add("reassoc, arcp, contract and afn are not modelled");
    if (this.target.impliedFlags) this.world.approximations.add("fast-math attributes are not modelled");
    if (liberties(after).some((flags) => !allowed.some((each) => (flags & ~each) === 0))) {
      throw new NotModelled("a fast-math flag that only the target has");
    }
    // Whatever is not modelled comes to light here, before any solving.
    const [old, changed] = [this.probe("none").frame, this.encode(target, new Execution({ undefModel: "none" }))];
    if (old.calls.join("\n") !== changed.calls.join("\n")) throw new NotModelled("a change to the calls");
    if (changed.calls.length > 0) target.requireNoneAdded("aboutCalls", source);
    target.requireNoneAdded("aboutMemory", source);
    this.hasWrites = changed.memory.values.length > 0;
    this.hasLoops = old.hasLoops || changed.hasLoops;
  }

  /** Where the source makes each of its calls. */
  readonly callsMade = (): Term[] =>
    this.probe("none").frame.memory.log.flatMap((entry) => ("version" in entry ? entry.when : []));

  realism(): Term {
    return and(this.world.realism(), this.plainness ? this.world.plainness(this.plainness) : TRUE);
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
    if (execution.role.undefModel === "none") checkMemoryPromises(this.target, { source, target });
  }

  encodeSource(execution: Execution): void {
    const { accesses } = this.encode(this.source, execution);
    const ofHeader = accesses.some(({ isLocal }) => !isLocal) ? this.source.withRole("aboutMemory") : [];
    const [promise] = [...ofHeader.map(({ text }) => text), ...accesses.flatMap(({ promises }) => promises)];
    if (promise) execution.approximate(`${nameOf(promise)} is not modelled`);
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

  private encode(header: Header, execution: Execution, landmarks?: Landmarks): Frame {
    const { body, parameters, result } = header;
    // That the code generator may assume these flags is a duty of the target, and no licence for the source.
    const impliedFlags = header === this.target ? header.impliedFlags : 0;
    const frame = new Frame(body, { world: this.world, execution, landmarks, impliedFlags, encode: encodeInstruction });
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
      if ("version" in entry || (isConstant(entry.local) && entry.local.value !== 0n)) continue;
      for (let offset = 0; offset < entry.type.width / 8; offset++) this.written.add(add(entry.address, offset));
    }
    return frame;
  }
}
