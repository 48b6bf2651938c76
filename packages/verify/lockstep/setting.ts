// What must hold of two headers, and of what two loops promise, before their instructions are compared.
import { describeAttribute, nameOf } from "../functions/attributes.ts";
import type { Block } from "../functions/blocks.ts";
import type { Header } from "../functions/header.ts";
import { requireKeptCaptures } from "../functions/memory_promises.ts";
import { definitionOf, namesIn } from "../functions/module_text.ts";
import { NotModelled } from "../semantics/lane.ts";
import type { Program } from "./program.ts";

/** What makes the same instructions mean something else, or forbids a load that the source does not make. */
const ALTERING = /^(naked|sanitize_)/;

export function requireLikeHeaders(source: Header, target: Header): void {
  target.requireSameSetting(source);
  for (const role of ["aboutCalls", "aboutMemory", "aboutCallee"] as const) target.requireNoneAdded(role, source);
  const special = source.withRole("aboutCallee");
  const lost = special.find(
    ({ text, place }) => ALTERING.test(text) || (/^by/.test(text) && !target.has(nameOf(text), place)),
  );
  if (lost) throw new NotModelled(describeAttribute(lost.text));
  for (const index of source.parameters.keys()) {
    const [old, changed] = [source.promisesAt(index), target.promisesAt(index)];
    // The alignment of a `byval` argument also says where it is passed.
    const kept = source.has("byval", index) ? old.filter((text) => nameOf(text) === "align") : [];
    const odd = changed.find((text) => !old.includes(text)) ?? kept.find((text) => !changed.includes(text));
    if (odd) throw new NotModelled(`${nameOf(odd)} on a parameter, which only one function has`);
  }
  requireKeptCaptures(target, source.body);
}

function loopProperties({ body }: Program, { row }: Block): string {
  const text = body.module.metadataOf(body, body.terminator(row)).get("llvm.loop") ?? "";
  return (
    namesIn(text)
      .flatMap((name) => definitionOf(body.module, name))
      .join(" ") + text
  );
}

/** A loop that must make progress has undefined behaviour if it runs for ever. */
export function requireLikeLoops(source: Program, target: Program): void {
  const mustProgress = ["mustprogress", "willreturn"].some((name) => source.header.has(name, "function"));
  for (const header of target.flow.blocks.filter(({ isHeader }) => isHeader)) {
    const [original] = source.region(header.region.number).blocks;
    for (const latch of header.predecessors.filter((each) => header.dominates(each))) {
      const properties = loopProperties(target, latch);
      if (properties.includes("llvm.loop.parallel_accesses")) throw new NotModelled("a loop with parallel accesses");
      if (mustProgress || !properties.includes("llvm.loop.mustprogress")) continue;
      const latches = original.predecessors.filter(({ region }) => region.number === latch.region.number);
      if (!latches.every((each) => loopProperties(source, each).includes("llvm.loop.mustprogress"))) {
        throw new NotModelled("llvm.loop.mustprogress, which only the target has");
      }
    }
  }
}
