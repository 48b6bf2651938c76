// Attributes and metadata. Each is modelled, known to be harmless, a promise about memory, or refused.
import { type Body, Flag, NodeField, Op } from "@dagfold/ir";
import { type Lane, type LaneType, NotModelled } from "../semantics/lane.ts";
import { isAligned } from "../semantics/pointer.ts";
import { sub } from "../smt/arithmetic.ts";
import { any, ne, not, ult } from "../smt/logic.ts";
import { constant, type Term, TRUE } from "../smt/term.ts";

/** Where a lane fails a test, it is poison. */
type Test = (lane: Lane, type: LaneType) => Term;

export interface Promises {
  noUndef: boolean;
  tests: Test[];
  dereferenceable?: { size: number; orNull: boolean };
  /** Those that restrict which memory is touched. They are kept only by touching the same memory in the same way. */
  aboutMemory: string[];
}

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** A function without loops can break these only through a call. */
const HARMLESS = words(`
  signext zeroext inreg noext immarg nest swiftself alwaysinline inlinehint noinline cold hot minsize optsize optnone
  optdebug optforfuzzing nounwind uwtable willreturn mustprogress nofree nosync norecurse nocallback nobuiltin nomerge
  noduplicate noredzone noimplicitfloat nonlazybind nocf_check noprofile skipprofile ssp sspstrong sspreq safestack
  shadowcallstack convergent vscale_range alignstack null_pointer_is_valid strictfp probe-stack nocreateundeforpoison
  !dbg !DIAssignID !prof !unpredictable !nontemporal !annotation !nosanitize !srcloc !llvm.loop !llvm.access.group`);

const ABOUT_MEMORY = words(`
  memory readnone readonly writeonly argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly noalias nocapture
  captures writable initializes sret dead_on_unwind dead_on_return !tbaa !alias.scope !noalias !invariant.load`);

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

const isNotNull: Test = ({ bits }) => ne(bits, 0);

function add(promises: Promises, text: string): void {
  const [name, ...details] = text.split(/[\s(){},=]+/).filter((word) => word !== "" && word !== "!");
  const numbers = details
    .filter((word) => /^-?\d+$|^true$|^false$/.test(word))
    .map((word) => BigInt(word === "true" ? 1 : word === "false" ? 0 : word));
  const bare = name.replace(/^!/, "");
  if (name.startsWith('"') || HARMLESS.has(name)) return;
  if (ABOUT_MEMORY.has(name)) promises.aboutMemory.push(text);
  else if (bare === "noundef") promises.noUndef = true;
  else if (bare === "nonnull") promises.tests.push(isNotNull);
  else if (bare === "range") promises.tests.push(inRanges(numbers));
  else if (bare === "align") promises.tests.push(({ bits }) => isAligned(bits, Number(numbers[0])));
  else if (bare === "dereferenceable" || bare === "dereferenceable_or_null") {
    if (promises.dereferenceable) throw new NotModelled("two promises to be dereferenceable");
    promises.noUndef = true;
    promises.dereferenceable = { size: Number(numbers[0]), orNull: bare !== "dereferenceable" };
  } else if (name === "nofpclass") {
    const mask = constant(
      10,
      details.reduce((union, keyword) => union | classMask(keyword), 0),
    );
    promises.tests.push(({ bits }, { float }) => (float ? not(float.isInClasses(bits, mask)) : TRUE));
  } else throw new NotModelled(name.startsWith("!") ? `the metadata ${name}` : `the attribute ${name}`);
}

export function readPromises(texts: readonly string[]): Promises {
  const promises: Promises = { noUndef: false, tests: [], aboutMemory: [] };
  for (const text of texts) add(promises, text);
  return promises;
}

/** An instruction's metadata, each as `!kind !{...}`. */
export function metadataTexts(body: Body, node: number): string[] {
  const attached = body.flags(node) & Flag.Annotated ? body.module.metadataOf(body, node) : [];
  return [...attached].map(([kind, text]) => `!${kind} ${text}`);
}

/** What an instruction promises about its result and its access. */
export function promisesOf(body: Body, node: number, attributes: readonly string[]): Promises {
  const promises = readPromises([...attributes, ...metadataTexts(body, node)]);
  const flags = body.flags(node);
  const range = body.field(node, NodeField.Range);
  if (body.op(node) === Op.Alloca) return promises;
  if (range) promises.tests.push(inRanges([body.bits(range), body.bits(range + 1)]));
  if (flags & Flag.NonNull) promises.tests.push(isNotNull);
  promises.noUndef ||= (flags & Flag.NoUndef) !== 0;
  return promises;
}
