// What the phis of the two functions take when control goes from one region to another.
import { any } from "../smt/logic.ts";
import { TRUE } from "../smt/term.ts";
import { typesOf } from "./cone.ts";
import type { Correspondence, Relation } from "./correspondence.ts";
import type { Place } from "./facts.ts";
import { lastCertain } from "./flow.ts";
import type { Lemmas, Need } from "./lemmas.ts";
import type { Node } from "./program.ts";

/** A phi of the source, and what is to refine it. With a relation, one of the two is the basis of the other. */
export interface Hypothesis {
  source: Node;
  target: Node;
  relation?: Relation;
}

/** Undefined if that depends on the way through the region. */
export function incomingFrom({ operands, segment }: Node, number: number): Node | undefined {
  const found = new Set(operands.filter((_, index) => segment.block.predecessors[index].region.number === number));
  return found.size === 1 ? [...found][0] : undefined;
}

function partsOf(phi: Node, number: number): Node[] {
  const { program, operands, segment } = phi;
  const own = operands.filter((_, index) => segment.block.predecessors[index].region.number === number);
  const gates = own.length > 1 ? program.region(number).blocks.map((block) => program.terminatorOf(block)) : [];
  return [...own, ...gates.filter(({ kind }) => kind === "exit").flatMap((gate) => gate.operands.slice(0, 1))];
}

interface Crossing {
  known: Correspondence;
  lemmas: Lemmas;
  /** That of the region that control comes from. */
  number: number;
  need?: Need;
}

export function agreeOnEdge(
  { source, target, relation }: Hypothesis,
  { known, lemmas, number, need }: Crossing,
): boolean {
  const { block } = source.segment;
  const isPhi = target.kind === "phi" && target.segment.block === known.target.region(block.region.number).blocks[0];
  const [before, after] = [incomingFrom(source, number), isPhi ? incomingFrom(target, number) : target];
  if (before && after && !relation) lemmas.reconcile(before, after);
  const addsFlags = isPhi && (target.flags & ~source.flags) !== 0;
  if (!relation && !addsFlags && before && after && known.counterpart(before) === after) return true;
  const ways = block.predecessors.filter(({ region }) => region.number === number);
  const at: Place =
    ways.length === 1
      ? { segment: known.source.endOf(ways[0]), next: block }
      : { segment: known.source.endOf(lastCertain(ways[0].region)) };
  return lemmas.prove(
    {
      at,
      nodes: [...partsOf(source, number), ...(isPhi ? partsOf(target, number) : [target])],
      mayChoose: true,
      state(attempt) {
        let changed = isPhi ? attempt.target.arriving(target, number) : attempt.target.of(target);
        let old = attempt.source.arriving(source, number);
        const defined = relation?.basis === source ? target : source;
        if (relation?.basis === source) old = attempt.source.related(old, relation, typesOf(target));
        else if (relation) changed = attempt.target.related(changed, relation, typesOf(source));
        const when = ways.length === 1 ? TRUE : any(ways.map((from) => attempt.source.goes(from, block.row)));
        attempt.refines(changed, old, { lanes: typesOf(defined).length, when });
      },
    },
    need,
  );
}
