// Shrinks a failing module by edits of its text that keep each definition ahead of its uses.

import { type Body, isInstructionOp, isTerminatorOp, NodeField, Op, parseModule } from "@dagfold/ir";

const keywords =
  / (nuw|nsw|nusw|exact|disjoint|nneg|samesign|inbounds|nnan|ninf|nsz|arcp|contract|afn|reassoc|fast)\b/g;
const attributes = / (noundef|nonnull|volatile|(range|nofpclass)\([^)]*\))/g;

function mentions(text: string, name: string): RegExpExecArray[] {
  return [...text.matchAll(/[%@][\w.]+/g)].filter(([word]) => word === name);
}

/** Edits of a function whose values all have names, with one instruction on each line. */
function* instructionEdits(text: string, body: Body): Generator<string> {
  const { types, source } = body.module;
  const slice = (start: number, end: number) => new TextDecoder().decode(source.subarray(start, end));
  const { start, end } = body.definition;
  const edit = (change: (definition: string) => string) =>
    slice(0, start) + change(slice(start, end)) + slice(end, source.length);
  const nameOf = (node: number) => `%${body.name(node)}`;
  const isLocal = (node: number) => body.op(node) === Op.Argument || isInstructionOp(body.op(node));

  for (const node of body.instructions().reverse()) {
    const line = slice(body.field(node, NodeField.TextStart), body.field(node, NodeField.TextEnd)).trim();
    const type = types.format(body.type(node));
    const without = (definition: string) => definition.replace(`  ${line}\n`, "");
    if (isTerminatorOp(body.op(node))) continue;
    if (type === "void" || mentions(text, nameOf(node)).length === 1) {
      yield edit(without);
      continue;
    }
    const replacedBy = (other: string) =>
      edit((definition) => without(definition).replace(/%[\w.]+/g, (word) => (word === nameOf(node) ? other : word)));
    const parameter = `(${type} ${nameOf(node)}${body.arguments().length > 0 ? ", " : ""}`;
    yield edit((definition) => without(definition).replace(/(@[\w.]+)\(/, `$1${parameter}`));
    for (const operand of body.op(node) === Op.Phi ? [] : body.operandsOf(node)) {
      if (isLocal(operand) && body.type(operand) === body.type(node)) yield replacedBy(nameOf(operand));
    }
  }
  yield edit((definition) =>
    definition.replace(/^define .* @/, "define void @").replace(/^ {2}ret .*/gm, "  ret void"),
  );
  for (const argument of body.arguments().map(nameOf)) {
    if (mentions(text, argument).length > 1) continue;
    const parameter = new RegExp(`(?<=@[\\w.]+\\(|%[\\w.]+, )[^%\\n]* ${argument}(, |(?=\\)))`);
    yield edit((definition) => definition.replace(parameter, "").replace(", )", ")"));
  }
}

/** Joins a block to the only block that jumps to it, and makes a branch go one way. */
function* blockEdits(text: string): Generator<string> {
  for (const [jump, label] of text.matchAll(/^ {2}br label %(\w+)\n\1:\n/gm)) {
    if (mentions(text, `%${label}`).length === 1) yield text.replace(jump, "");
  }
  for (const [branch, ...labels] of text.matchAll(/br i1 \S+, label (%\w+), label (%\w+)/g)) {
    if (!text.includes(" phi ")) for (const label of labels) yield text.replace(branch, `br label ${label}`);
  }
  for (const [block, label] of text.matchAll(/^(\w+):\n {2}(br|ret|unreachable).*\n/gm)) {
    if (label !== "entry" && mentions(text, `%${label}`).length === 0) yield text.replace(block, "");
  }
}

function* edits(text: string): Generator<string> {
  const module = parseModule(text);
  for (const definition of module.functions) yield* instructionEdits(text, module.parseBody(definition));
  yield* blockEdits(text);
  for (const { 0: word, index } of [...text.matchAll(keywords), ...text.matchAll(attributes)]) {
    yield text.slice(0, index) + text.slice(index + word.length);
  }
  for (const [line, name] of text.matchAll(/^(?:declare [^@]*)?(@[\w.]+).*\n/gm)) {
    if (mentions(text, name).length === 1) yield text.replace(line, "");
  }
}

/** Applies edits for as long as `stillFails`, which must be false for text that does not parse. */
export function reduce(text: string, stillFails: (candidate: string) => boolean): string {
  let smallest = text;
  // Edits that failed seldom succeed at once after another, so each round goes on from where the last one stopped.
  for (let position = 0, sinceProgress = 0; ; ) {
    const candidates = [...edits(smallest)].filter((candidate) => candidate !== smallest);
    while (sinceProgress < candidates.length && !stillFails(candidates[position % candidates.length])) {
      position++;
      sinceProgress++;
    }
    if (sinceProgress >= candidates.length) return smallest;
    position %= candidates.length;
    smallest = candidates[position];
    sinceProgress = 0;
  }
}
