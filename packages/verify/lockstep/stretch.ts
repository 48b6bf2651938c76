// What the two functions do between two events. The source is sure to run all of its part, so each step of the target
// may rest on any of it.
import { isDivisionOp, Op } from "@dagfold/ir";
import { divisionFault } from "../semantics/integer.ts";
import { not } from "../smt/logic.ts";
import { type Access, accessesOf } from "./aliasing.ts";
import { typesOf } from "./cone.ts";
import { Unproved } from "./correspondence.ts";
import { coversPlainly, operandsOf, proveCovered } from "./coverage.ts";
import { mayBeUndefined } from "./description.ts";
import { Need } from "./lemmas.ts";
import { isCallOf, type Node, precedes, SCOPE_DECLARATION, type Segment, type State, textOf } from "./program.ts";
import type { Tools, Values } from "./values.ts";
import { Writes } from "./writes.ts";

export class Stretch {
  private readonly tools: Tools;
  private readonly values: Values;
  /** The target's instructions. */
  private readonly steps: Node[];
  private readonly accesses: Node[] = [];
  /** The conditions that the source assumes. */
  private readonly assumed: Node[] = [];
  private readonly writes: Writes;

  /** `memory` is the target's at the start. */
  constructor(tools: Tools, { values, steps, memory }: { values: Values; steps: Node[]; memory: State }) {
    this.tools = tools;
    this.values = values;
    this.steps = steps;
    const waiting = steps.filter(({ kind }) => kind === "write");
    this.writes = new Writes(tools, { waiting, accesses: this.accesses, memory });
  }

  /** Takes the source's next instruction. `left` counts its writes from here to the next event. */
  run(node: Node, left: number): void {
    const accesses = accessesOf(node).filter((access) => !this.tools.known.isHidden(access));
    if (accesses.length > 0) this.accesses.push(node);
    if (node.kind === "read" || node.kind === "pure") return;
    this.values.settle(node.operands);
    if (node.kind === "assume") this.assumed.push(node.operands[0]);
    if (accesses[0]?.writes) this.writes.add(node, left);
  }

  /** Shows that the target has no undefined behaviour here, and leaves memory that refines the source's. */
  finish(at: Segment, { proved, isDying }: { proved?: Node; isDying?(base: Node): boolean } = {}): void {
    this.values.settle(this.accesses.flatMap(accessesOf).flatMap(operandsOf));
    this.writes.finish(at, isDying);
    for (const step of this.steps) {
      if (step !== proved && !this.isSafe(step, at)) throw new Unproved(`${textOf(step)} was not shown to be safe`);
    }
  }

  private isSafe(step: Node, at: Segment): boolean {
    if (step.kind === "read") return this.keepsPromises(step, at) && this.isReadable(accessesOf(step)[0], at);
    const isBranch = (step.op === Op.Br || step.op === Op.Switch) && step.operands.length > 0;
    if (!isBranch && step.kind !== "assume" && !step.isPartial) return true;
    if (this.twinsOf(step).some((twin) => precedes(twin.segment, at))) return true;
    if (step.isPartial && (!isDivisionOp(step.op) || step.promises.length > 0)) return false;
    const { known, lemmas } = this.tools;
    const rewritten = step.kind === "assume" && this.assumed.find((condition) => !known.counterpart(condition));
    if (rewritten && lemmas.refines(step.operands[0], rewritten, { at: { segment: at }, need: Need.Guess })) {
      this.assumed.splice(this.assumed.indexOf(rewritten), 1);
      return true;
    }
    return lemmas.prove({
      at: { segment: at },
      nodes: step.operands,
      state(attempt) {
        const { target } = attempt;
        const operands = step.operands.map((operand) => target.of(operand));
        if (isBranch) attempt.require(operands[0], 0, target.runs(step.segment.block));
        else if (step.kind === "assume") attempt.deny(not(attempt.require(operands[0], 0).bits));
        else {
          for (const lane of typesOf(step).keys()) {
            attempt.deny(
              divisionFault(
                step.op,
                target.execution.evaluate(() => operands.map((value) => value()(lane))),
              ),
            );
          }
        }
      },
    });
  }

  /** The source's instructions that have undefined behaviour wherever the step has. */
  private twinsOf(step: Node): Node[] {
    const { known } = this.tools;
    const isBranch = step.kind === "exit";
    const operands = isBranch ? step.operands.slice(0, 1) : step.operands;
    const variable = operands.find(({ kind }) => kind !== "constant");
    const candidates = variable
      ? (known.partners.get(variable) ?? []).flatMap(({ users }) => users)
      : known.source.instructions;
    const alike = candidates.filter(({ shape, op }) =>
      isBranch ? op === Op.Br || op === Op.Switch : shape === step.shape,
    );
    return alike.filter((each) => {
      const addsFlags = !isDivisionOp(step.op) && (step.flags & ~each.flags) !== 0;
      return (
        !addsFlags &&
        operands.every((operand, index) => each.operands[index] && known.counterpart(each.operands[index]) === operand)
      );
    });
  }

  private keepsPromises(load: Node, at: Segment): boolean {
    const { known } = this.tools;
    const isStrict = known.hasStrictMetadata ? load.promises.length > 0 : load.promises.some(mayBeUndefined);
    if (!isStrict) return true;
    this.values.settle(this.accesses);
    const promisesAll = ({ promises, segment }: Node): boolean =>
      precedes(segment, at) && segment.epoch === at.epoch && load.promises.every((text) => promises.includes(text));
    return (known.partners.get(load.same) ?? []).some((each) => each.kind === "read" && promisesAll(each));
  }

  private isReadable(access: Access, at: Segment): boolean {
    const { known } = this.tools;
    const isCover = (each: Access): boolean =>
      (!each.writes || known.target.header.withRole("aboutMemory").length === 0) &&
      coversPlainly(known, [each, access]);
    const own = this.accesses.flatMap(accessesOf);
    const users =
      access.pointer.kind === "constant"
        ? [known.source.constants.get(access.pointer.shape)]
        : known.partners.get(access.pointer);
    const others = (users ?? []).flatMap((pointer) => pointer?.users ?? []);
    // An access tells nothing about a scope that may have been declared again since.
    const hasScopes = access.node.tags.has("!alias.scope") || access.node.tags.has("!noalias");
    const declarations = hasScopes ? known.source.instructions.filter((node) => isCallOf(node, SCOPE_DECLARATION)) : [];
    const earlier = others.filter(
      ({ segment }) =>
        precedes(segment, at) &&
        segment.epoch === at.epoch &&
        declarations.every((each) => each.segment !== segment && precedes(each.segment, segment)),
    );
    if ([...earlier.flatMap(accessesOf), ...own].some(isCover)) return true;
    return proveCovered(access, { tools: this.tools, sources: own, at });
  }
}
