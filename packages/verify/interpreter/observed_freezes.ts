// A wide `freeze` has too many choices to try. But one whose value is only handed to the outside can match the other
// function only by choosing a value that the other hands out, so those few choices stand for all.

import { type Body, Flag, Op } from "@dagfold/ir";
import { Choices, type Choose } from "./choices.ts";
import type { Outcome } from "./interpreter.ts";
import { declaredPromises, sitePromises } from "./promises.ts";
import { isScalar } from "./shape.ts";
import { type Lane, sampleLane } from "./values.ts";

/** Whether the user shows its operand to the outside, with no promise that some value would break. */
function onlyShows(body: Body, user: number): boolean {
  const isPlain = (texts: string[]) => texts.every((text) => /^(noundef|signext|zeroext)$/.test(text));
  if (body.op(user) === Op.Ret) return isPlain(body.module.functionAttributes(body.definition.global).result);
  if (body.op(user) !== Op.Call || !(body.flags(user) & Flag.WritesMemory)) return false;
  const callee = body.global(body.operand(user, 0));
  const promises = [sitePromises(body, user), declaredPromises(body, callee)];
  return !callee.isIntrinsic && promises.every(({ parameters }) => isPlain(parameters.flat()));
}

/** The integer freezes that reach nothing but phis, returns and calls of undefined functions. */
export function findObservedFreezes(body: Body): Set<number> {
  const instructions = body.instructions();
  const isInteger = (node: number) => body.module.types.format(body.type(node)).startsWith("i");
  const freezes = instructions.filter((node) => body.op(node) === Op.Freeze && isInteger(node));
  // A choice is known by its row, which would be ambiguous if another body could run.
  const runsOtherBody = (node: number) => {
    if (body.op(node) !== Op.Call && body.op(node) !== Op.Invoke) return false;
    const callee = body.operand(node, 0);
    return body.op(callee) !== Op.Global || !body.global(callee).isDeclaration;
  };
  if (freezes.length === 0 || instructions.some(runsOtherBody)) return new Set();
  const inspected = new Set(
    instructions.flatMap((node) => (body.op(node) === Op.Phi || onlyShows(body, node) ? [] : body.operandsOf(node))),
  );
  for (const node of inspected) {
    if (body.op(node) === Op.Phi) for (const operand of body.operandsOf(node)) inspected.add(operand);
  }
  return new Set(freezes.filter((node) => !inspected.has(node)));
}

/** Narrows the choices of `freezes` to the scalars that the other function's run has shown. */
export function choosingAmongShown(choose: Choose, freezes: ReadonlySet<number>, other: Outcome): Choose {
  if (freezes.size === 0) return choose;
  const shown = other.events.flatMap((event) =>
    event.arguments.map((value, index) => [value, event.shapes[index]] as const),
  );
  if (other.kind === "returned") shown.push([other.value, other.shape]);
  const samples = shown.map(
    ([value, shape]) => isScalar(shape) && sampleLane(value as Lane, shape.bits, new Choices()),
  );
  const candidates = [...new Set([0n, ...samples.filter((sample) => typeof sample === "bigint")])];
  return (count, at) =>
    at.kind === "freeze" && freezes.has(at.node) && count > candidates.length
      ? candidates[Number(choose(BigInt(candidates.length), at) % BigInt(candidates.length))]
      : choose(count, at);
}
