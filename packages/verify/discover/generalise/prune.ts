// Takes from a claim all that it does not need: facts, instructions and flags.
import { hasProperty, Is } from "@dagfold/ir";
import { type Claim, newNodesOf, substituteIn } from "../claim.ts";
import { altered, type Expression, input, literal, nodesOfKind, substitution } from "../expression.ts";
import { Oracle } from "../oracle.ts";

export function singleFlags(flags: number): number[] {
  return flags === 0 ? [] : [flags & -flags, ...singleFlags(flags & (flags - 1))];
}

function replacing(claim: Claim, old: Expression, replacement: Expression): Claim {
  return substituteIn(claim, substitution([[old, replacement]]));
}

/** Each is more general than `claim` in one way. */
function* looserClaims(claim: Claim): Generator<Claim> {
  const { pattern, assumptions } = claim;
  const operations = nodesOfKind("operation", pattern);
  const index = Math.max(...nodesOfKind("input", pattern).map((node) => node.index)) + 1;
  for (const value of new Set(assumptions.map((assumption) => assumption.input))) {
    yield { ...claim, assumptions: assumptions.filter((assumption) => assumption.input !== value) };
  }
  for (const node of operations.slice(1)) {
    const looser = replacing(claim, node, input(node.width, index));
    if (newNodesOf(looser).length === newNodesOf(claim).length) yield looser;
  }
  for (const node of operations) {
    for (const flag of singleFlags(node.flags))
      yield replacing(claim, node, altered(node, { flags: node.flags ^ flag }));
    const [, poisonSwitch] = node.operands;
    if (hasProperty(node.op, Is.MaybePoison) && poisonSwitch.value)
      yield replacing(claim, poisonSwitch, literal(1, 0n));
  }
  for (const dropped of assumptions) yield { ...claim, assumptions: assumptions.filter((other) => other !== dropped) };
}

async function pruneWhile(claim: Claim, holds: (claim: Claim) => boolean | Promise<boolean>): Promise<Claim> {
  for (const looser of looserClaims(claim)) if (await holds(looser)) return pruneWhile(looser, holds);
  return claim;
}

/** The solver is asked about each step only if the samples alone lead astray. */
export async function prune(claim: Claim): Promise<Claim> {
  const isAccepted = (looser: Claim): Promise<boolean> => new Oracle(looser).accepts(looser.result);
  const guess = await pruneWhile(claim, (looser) => new Oracle(looser).seemsToAccept(looser.result));
  return guess === claim || (await isAccepted(guess)) ? guess : pruneWhile(claim, isAccepted);
}
