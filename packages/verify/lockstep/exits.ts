// Both functions must leave a region for the same one, or return values that refine.
import { Op } from "@dagfold/ir";
import type { Block, Region } from "../functions/blocks.ts";
import { derive } from "../functions/value.ts";
import { and, any, implies, ne, not } from "../smt/logic.ts";
import { type Term, TRUE } from "../smt/term.ts";
import type { Cone } from "./cone.ts";
import { Unproved } from "./correspondence.ts";
import { handsOver } from "./events.ts";
import { isAnchor, lastCertain } from "./flow.ts";
import { type Node, type Program, textOf } from "./program.ts";
import type { Tools } from "./values.ts";

/** The number of the region that each successor begins, in the order of the text. -1 if it begins none. */
function destinations(program: Program, block: Block): number[] {
  return program.body.successors(block.row).map((row) => {
    const next = block.successors.find((each) => each.row === row);
    return next && isAnchor(next) ? next.region.number : -1;
  });
}

/** The blocks from which control may leave the region. */
function tailOf(region: Region): Block[] {
  return region.blocks.slice(region.blocks.indexOf(lastCertain(region)));
}

function goesTo(cone: Cone, tail: Block[], number: number): Term {
  const edges = tail.flatMap((from) =>
    from.successors.filter((to) => isAnchor(to) && to.region.number === number).map((to) => cone.goes(from, to.row)),
  );
  return any(edges);
}

/** For two branches that differ in no more than their conditions, and perhaps in the order of their two successors. */
function branchAlike({ known, lemmas }: Tools, source: Node, target: Node): boolean | undefined {
  const [old, changed] = [source, target].map(({ program, segment }) => destinations(program, segment.block));
  const isSame = `${old}` === `${changed}`;
  if (source.shape !== target.shape || old.includes(-1) || !(isSame || `${old.toReversed()}` === `${changed}`))
    return undefined;
  const areShared = (from: number): boolean =>
    source.operands.every((each, at) => at < from || known.counterpart(each) === target.operands[at]);
  if (source.op === Op.Switch || source.operands.length === 0) return (isSame && areShared(0)) || undefined;
  const [[before], [after]] = [source.operands, target.operands];
  lemmas.reconcile(before, after);
  if (isSame && areShared(0)) return true;
  return lemmas.prove({
    at: { segment: source.segment },
    nodes: [before, after],
    mayChoose: true,
    state(attempt) {
      const [value, { execution }] = [attempt.target.of(after), attempt.source];
      const wanted = derive(execution, [attempt.source.of(before)], ([use]) => ({
        ...use(0),
        bits: isSame ? use(0).bits : not(use(0).bits),
      }));
      attempt.refines(value, wanted, { lanes: 1 });
    },
  });
}

/** Gives the target's last branch, if it was shown on the way to have a well-defined condition. */
export function matchExits(tools: Tools, regions: [Region, Region]): Node | undefined {
  const { known, lemmas } = tools;
  const [oldTail, newTail] = regions.map(tailOf);
  const [source, target] = [known.source.terminatorOf(oldTail[0]), known.target.terminatorOf(newTail[0])];
  const fail = (what: string): never => {
    throw new Unproved(`${textOf(target)} was not shown to ${what} as the source's ${textOf(source)}`);
  };
  if ([source, target].some(({ op }) => op !== Op.Br && op !== Op.Switch)) {
    const [old, changed] = [destinations(known.source, oldTail[0]), destinations(known.target, newTail[0])];
    if (source.op !== target.op || `${old}` !== `${changed}`) fail("go the same way");
    if (source.op !== Op.Ret || source.operands.length === 0) return undefined;
    const values = [source, target].map(({ operands, program }) => ({
      value: operands[0],
      promises: program.header.promisesAt("result"),
    }));
    return handsOver(tools, values, source.segment) ? undefined : fail("give the same value");
  }
  const isAlike = oldTail.length === 1 && newTail.length === 1 ? branchAlike(tools, source, target) : undefined;
  if (isAlike !== undefined) return isAlike ? target : fail("go the same way");
  const conditionsIn = (program: Program, tail: Block[]): Node[] =>
    tail.flatMap((block) => program.terminatorOf(block).operands.slice(0, 1));
  const numbers = new Set(
    newTail.flatMap(({ successors }) => successors.filter(isAnchor).map(({ region }) => region.number)),
  );
  const isProved = lemmas.prove({
    at: { segment: source.segment },
    nodes: [...conditionsIn(known.source, oldTail), ...conditionsIn(known.target, newTail)],
    state(attempt) {
      const ways = [...numbers].map((number) => [
        goesTo(attempt.target, newTail, number),
        goesTo(attempt.source, oldTail, number),
      ]);
      const isDefined = oldTail.flatMap((block) =>
        conditionsIn(known.source, [block]).map((condition) => {
          const { poison } = attempt.source.steer(attempt.source.of(condition), { lane: 0 });
          return implies(attempt.source.runs(block), not(poison));
        }),
      );
      for (const [changed, old] of ways) attempt.deny(ne(changed, old), and(TRUE, ...isDefined));
    },
  });
  return isProved ? undefined : fail("go the same way");
}
