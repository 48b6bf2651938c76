// The meaning of the attributes and metadata that promise something about a value.
import { type Body, Flag } from "@dagfold/ir";
import { type Lane, type LaneType, NotModelled } from "../semantics/lane.ts";
import { isAligned } from "../semantics/pointer.ts";
import { sub } from "../smt/arithmetic.ts";
import { any, ne, not, ult } from "../smt/logic.ts";
import { constant, type Term, TRUE } from "../smt/term.ts";
import { describeAttribute, type Role, roleOf } from "./attributes.ts";
import { exposed } from "./value.ts";

/** Where a lane fails a test, it is poison. */
type Test = (lane: Lane, type: LaneType) => Term;

export interface Promises {
  noUndef: boolean;
  tests: Test[];
  dereferenceable?: { size: number; orNull: boolean };
}

/** The bits of `llvm.is.fpclass`'s mask that each keyword of `nofpclass` names, in order. */
const FLOAT_CLASSES = ["snan", "qnan", "ninf", "nnorm", "nsub", "nzero", "pzero", "psub", "pnorm", "pinf"];

function classMask(keyword: string): number {
  const isNamed = (name: string): boolean => keyword === "all" || name === keyword || name.slice(1) === keyword;
  return FLOAT_CLASSES.reduce((mask, name, place) => mask | (Number(isNamed(name)) << place), Number(keyword) || 0);
}

function inRanges(bounds: readonly bigint[]): Test {
  return ({ bits }) =>
    any(bounds.flatMap((lower, index) => (index % 2 === 0 ? ult(sub(bits, lower), bounds[index + 1] - lower) : [])));
}

function add(promises: Promises, text: string): void {
  const [name, ...details] = text.split(/[\s(){},!]+/).filter((word) => !/^(i\d+)?$/.test(word));
  const isReadable = (word: string): boolean =>
    /^(-?\d+|true|false)$/.test(word) || (name === "nofpclass" && classMask(word) !== 0);
  if (!details.every(isReadable)) throw new NotModelled(`this spelling of ${describeAttribute(text)}`);
  if (name === "nofpclass") {
    const mask = details.reduce((union, keyword) => union | classMask(keyword), 0);
    promises.tests.push(({ bits }, { float }) => (float ? not(float.isInClasses(bits, constant(10, mask))) : TRUE));
    return;
  }
  const numbers = details.map((word) => BigInt(word === "true" ? 1 : word === "false" ? 0 : word));
  if (name === "noundef") promises.noUndef = true;
  else if (name === "nonnull") promises.tests.push((lane) => ne(exposed(lane).bits, 0));
  else if (name === "range") promises.tests.push(inRanges(numbers));
  else if (name === "align") promises.tests.push((lane) => isAligned(exposed(lane).bits, Number(numbers[0])));
  else {
    if (promises.dereferenceable) throw new NotModelled("two promises to be dereferenceable");
    promises.noUndef = true;
    promises.dereferenceable = { size: Number(numbers[0]), orNull: name !== "dereferenceable" };
  }
}

/** Throws unless each text is a promise about a value, a hint, or of a role that the caller `handles`. */
export function readPromises(texts: readonly string[], handles: readonly Role[] = []): Promises {
  const promises: Promises = { noUndef: false, tests: [] };
  for (const text of texts) {
    const role = roleOf(text);
    if (role === "value") add(promises, text);
    else if (!role || !(role === "hint" || handles.includes(role))) throw new NotModelled(describeAttribute(text));
  }
  return promises;
}

/** An instruction's metadata that is more than a hint, each as `!kind !{...}`. */
export function metadataTexts(body: Body, node: number): string[] {
  const attached = body.flags(node) & Flag.Annotated ? body.module.metadataOf(body, node) : [];
  return [...attached].map(([kind, text]) => `!${kind} ${text}`).filter((text) => roleOf(text) !== "hint");
}
