// Guesses which blocks of two functions correspond. The proof checks every edge, so a wrong guess proves nothing.
import { type Body, Op } from "@dagfold/ir";
import { type Block, orderBlocks } from "../functions/blocks.ts";
import { divide, type Flow, isAnchor, regionToJoin } from "./flow.ts";

/** The anchors of both functions, in the same order. */
type Guess = [before: number[], after: number[]];

/** The blocks that can join no region. */
function fewestAnchors(body: Body): number[] {
  const blocks = orderBlocks(body, (row) => body.successors(row));
  const { regions } = divide(body, blocks, (block) => (regionToJoin(body, block) ? undefined : block.order)) as Flow;
  const anchors = new Set(regions.map(({ blocks: [{ row }] }) => row));
  return body.blocks().filter((row) => anchors.has(row));
}

function* guesses(before: Body, after: Body): Generator<Guess> {
  const [old, changed] = [before.blocks(), after.blocks()];
  yield [old, changed];
  const byName = new Map(changed.map((row) => [after.name(row), row]));
  const kept = old.filter((row) => byName.has(before.name(row)));
  yield [kept, kept.map((row) => byName.get(before.name(row)) as number)];
  // Numbers shift when a tool renumbers, but a new block often has a new name.
  const oldNames = new Set(old.map((row) => before.name(row)));
  yield [old, changed.filter((row) => /^\d*$/.test(after.name(row)) || oldNames.has(after.name(row)))];
  yield [fewestAnchors(before), fewestAnchors(after)];
}

/** Without those that a constant condition rules out. */
function possibleSuccessors(body: Body, block: number): number[] {
  const terminator = body.terminator(block);
  const [condition, ...rest] = body.operandsOf(terminator);
  if (rest.length === 0 || body.op(condition) !== Op.Int) return body.successors(block);
  const value = body.bits(condition);
  if (body.op(terminator) === Op.Br) return [rest[value ? 0 : 1]];
  return [rest[rest.findIndex((each, index) => index % 2 === 1 && body.bits(each) === value) + 1]];
}

function edgesBetweenRegions({ blocks }: Flow): Set<string> {
  const edges = (from: Block): string[] =>
    from.successors.filter(isAnchor).map((to) => `${from.region.number} ${to.region.number}`);
  return new Set(blocks.flatMap(edges));
}

/** The source's flow has only the edges that the target's has. That it takes no other is left to be proved. */
function tryGuess(before: Body, after: Body, guess: Guess): [Flow, Flow] | undefined {
  const [old, changed] = guess.map((anchors) => new Map(anchors.map((row, number) => [row, number])));
  if (old.size !== changed.size || old.get(before.entry) !== 0 || changed.get(after.entry) !== 0) return undefined;
  const live = orderBlocks(after, (row) => possibleSuccessors(after, row));
  const target = divide(after, live, ({ row }) => changed.get(row));
  if (!target) return undefined;
  const edges = edgesBetweenRegions(target);
  const numbers = new Map(old);
  const shared = orderBlocks(before, (row) =>
    before.successors(row).filter((next) => {
      if (!old.has(next)) numbers.set(next, numbers.get(row) as number);
      return !old.has(next) || edges.has(`${numbers.get(row)} ${old.get(next)}`);
    }),
  );
  const source = divide(before, shared, ({ row }) => old.get(row));
  return source && edgesBetweenRegions(source).size === edges.size ? [source, target] : undefined;
}

/** The flows of both functions, with the same regions and the same edges between them. */
export function alignFlows(before: Body, after: Body): [Flow, Flow] | undefined {
  for (const guess of guesses(before, after)) {
    const flows = tryGuess(before, after, guess);
    if (flows) return flows;
  }
  return undefined;
}
