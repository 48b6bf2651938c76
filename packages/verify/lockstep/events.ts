// Both functions must make the same calls and ordered accesses in the same order, with operands and memory that refine.
// Whatever the outside then does for the target, it could have done for the source.
import { Op, Trait } from "@dagfold/ir";
import { readPromises } from "../functions/promises.ts";
import { isDereferenceable } from "../semantics/pointer.ts";
import { eq, not, or } from "../smt/logic.ts";
import { FALSE } from "../smt/term.ts";
import { accessesOf, declaredScopes, integerOf } from "./aliasing.ts";
import { typesOf } from "./cone.ts";
import { LONGEST_COPY } from "./contents.ts";
import { type Correspondence, Unproved } from "./correspondence.ts";
import { impliesTags, scopesOf } from "./metadata.ts";
import { isCallOf, type Node, SCOPE_DECLARATION, type Segment, textOf } from "./program.ts";
import type { Tools } from "./values.ts";

/** A value that is handed over, with what is promised about it. */
export interface Handover {
  value: Node;
  promises: string[];
}

/** Whether the target's value refines the source's, and keeps whatever more is promised about it. */
export function handsOver({ known, lemmas }: Tools, [source, target]: Handover[], at: Segment): boolean {
  lemmas.reconcile(source.value, target.value);
  const added = target.promises.filter((text) => !source.promises.includes(text));
  if (added.length === 0 && known.counterpart(source.value) === target.value) return true;
  const testsOf = (texts: string[]) => texts.flatMap((text) => readPromises([text]).tests);
  return lemmas.prove({
    at: { segment: at },
    nodes: [source.value, target.value],
    mayChoose: true,
    state(attempt) {
      const types = typesOf(source.value);
      const changed = attempt.target.tested(attempt.target.of(target.value), types, testsOf(target.promises));
      const old = attempt.source.tested(attempt.source.of(source.value), types, testsOf(source.promises));
      attempt.refines(changed, old, { lanes: types.length });
      const isFixed = source.promises.some((text) => readPromises([text]).noUndef);
      for (const { noUndef, dereferenceable } of added.map((text) => readPromises([text]))) {
        for (const index of noUndef && (!isFixed || dereferenceable) ? types.keys() : []) {
          const lane = attempt.require(changed, index);
          if (!dereferenceable) continue;
          attempt.deny(
            not(or(isDereferenceable(lane, dereferenceable.size), dereferenceable.orNull ? eq(lane.bits, 0) : FALSE)),
          );
        }
      }
    },
  });
}

/** What holds of an argument of the source's call, stated or not. */
function promisesOn(event: Node, position: number): string[] {
  const stated = event.call?.parameters[position - 1] ?? [];
  const size = accessesOf(event)[position - 1]?.size;
  const isNonNull = !(event.program.body.traits & Trait.NullIsValid);
  return size ? [...stated, "noundef", `dereferenceable(${size})`, ...(isNonNull ? ["nonnull"] : [])] : stated;
}

/** What holds of the result of the source's call. An allocator gives null, or as many bytes as it was asked for. */
function promisesOf(event: Node): string[] {
  const positions = /allocsize\((\d+)(?:, ?(\d+))?\)/.exec(event.shape)?.slice(1).filter(Boolean) ?? [];
  const size = positions.reduce((product, at) => product * (integerOf(event.operands[Number(at) + 1]) ?? 0n), 1n);
  if (positions.length === 0 || size === 0n) return event.promises;
  const isSure = event.promises.includes("nonnull") && event.promises.includes("noundef");
  return [...event.promises, `dereferenceable_or_null(${size})`, ...(isSure ? [`dereferenceable(${size})`] : [])];
}

function addedPromise(source: Node, target: Node): string | undefined {
  const { call, program, op } = source;
  const kept = [...(call?.assurances ?? []), ...(call?.declared ?? [])];
  // What would unwind from a call out of a `nounwind` function is undefined behaviour already.
  if (op === Op.Call && program.header.has("nounwind", "function")) kept.push("function nounwind");
  const isByValue =
    program.header.has("byval") || program.instructions.some(({ op: each }) => each === Op.Alloca || each === Op.VAArg);
  if (!isByValue && !program.header.isVariadic) kept.push("tail");
  if ((target.flags & ~source.flags) !== 0 || !impliesTags(source.tags, target.tags)) return "a flag or metadata";
  const promised = promisesOf(source);
  return (
    target.call?.assurances.find((text) => !kept.includes(text)) ??
    target.promises.find((text) => !promised.includes(text))
  );
}

export function matchEvents(tools: Tools, source: Node, target: Node): void {
  const added = addedPromise(source, target);
  if (added) throw new Unproved(`${textOf(target)} promises more than the source's: ${added}`);
  for (const [position, operand] of source.operands.entries()) {
    const before = { value: operand, promises: promisesOn(source, position) };
    const after = { value: target.operands[position], promises: target.call?.parameters[position - 1] ?? [] };
    if (!handsOver(tools, [before, after], source.segment)) {
      throw new Unproved(`operand ${position} of ${textOf(target)} was not shown to refine the source's`);
    }
  }
  tools.known.pair(source, target);
  if (source.after !== source.memory) tools.known.pairStates(source.after, target.after);
}

/** Whether the target may do without this event of the source. A short copy then counts among the stores. */
export function isDispensable(known: Correspondence, event: Node): boolean {
  if (event.call?.isRemovable || known.writesHidden(event)) return true;
  if (!isCallOf(event, SCOPE_DECLARATION))
    return (accessesOf(event)[0]?.size ?? Number.POSITIVE_INFINITY) <= LONGEST_COPY;
  const isUsedIn = (kind: "!alias.scope" | "!noalias"): boolean =>
    known.target.instructions.some(({ tags }) =>
      scopesOf(tags, kind).some((scope) => declaredScopes(event).includes(scope)),
    );
  return !isUsedIn("!alias.scope") || !isUsedIn("!noalias");
}
