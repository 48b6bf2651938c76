// A short field is scaled to more bits by repeating its top ones below it. The high half of one product does that.
import { Op } from "../../../ir.ts";
import { constant, field, loadFrom, multiply, ones, shifted } from "../terms/arithmetic.ts";
import { Bundle, hasOneShape, holes, leaderOf } from "../terms/bundle.ts";
import { Source } from "../terms/source.ts";
import { HOLE, Kind, NONE, Term } from "../terms/term.ts";
import { Decision } from "./choices.ts";
import { Planner } from "./planner.ts";
import { Step } from "./step.ts";

const BITS = 16;
const NOT_LOADED = -BITS;

function maySet(term: Term, bit: i32): bool {
  return (shifted(term.mask, bit) & 1) !== 0;
}

/** Which bit of the source a bit of the term is a copy of, or `NOT_LOADED`. */
function originOf(term: Term, bit: i32, source: Source): i32 {
  if (bit > 62 || !maySet(term, bit)) return NOT_LOADED;
  if (term.kind === Kind.Load && term.source === source) return 8 * (term.position - source.start) + bit;
  if (term.kind === Kind.Field) return originOf(term.x, bit + (term.immediate as i32), source);
  if (term.kind !== Kind.Or || (maySet(term.x, bit) && maySet(term.y, bit))) return NOT_LOADED;
  return originOf(maySet(term.x, bit) ? term.x : term.y, bit, source);
}

/** The term's `demand`ed bits. `NONE` unless they are a loaded field with its own top bits below it. */
function asProduct(term: Term, demand: i64, leastSize: i32 = 1): Term {
  const source = term.source;
  const mask = term.mask & demand;
  const lowest = ctz(mask) as i32;
  const total = popcnt(mask) as i32;
  const isJoined = term.kind === Kind.Or || (term.kind === Kind.Field && term.x.kind === Kind.Or);
  if (!isJoined || source === null || total >= BITS || mask !== ones(total) << lowest) return NONE;
  const top = originOf(term, lowest + total - 1, source);
  let size = 1;
  while (size < total && originOf(term, lowest + total - 1 - size, source) === top - size) size++;
  const repeated = total - size;
  if (top < 0 || repeated === 0 || repeated > size || size < leastSize) return NONE;
  for (let bit = 0; bit < repeated; bit++)
    if (originOf(term, lowest + repeated - 1 - bit, source) !== top - bit) return NONE;
  const first = top + 1 - size;
  const load = loadFrom(source, source.start + (first >> 3), 8 * ((top >> 3) - (first >> 3) + 1));
  // Where the factor has room for it, the field stays where its word has it.
  const place = first % BITS > repeated ? min(first % BITS, BITS - size) : BITS - size;
  const factor = (ones(size) + 2) << (repeated + BITS - size - place);
  const placed = field(load, (first & 7) - place, ones(size) << place);
  return field(field(multiply(placed, constant(factor)), BITS), -lowest);
}

/** Whether the term is best computed in lanes of 16 bits, though 8 would hold it. Nibbles are not. */
export function isWiderRepetition(planner: Planner, term: Term): bool {
  return planner.costOf(Op.Shl, 8) > planner.costOf(Op.Shl, BITS) && asProduct(term, ones(8), 5) !== NONE;
}

/** Like `Planner.shortcut`. */
export function planRepetition(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] | null {
  const isWider = bits === 8 && hasOneShape(bundle) && isWiderRepetition(planner, leaderOf(bundle));
  if (isWider && planner.choices.decide(Decision.Products, 2, true)) return planner.narrow(bundle, bits, demand);
  if (bits !== BITS) return null;
  const products = holes(bundle.length);
  for (let lane = 0; lane < bundle.length; lane++) {
    const product = bundle[lane] === HOLE ? HOLE : asProduct(bundle[lane], demand);
    if (product === NONE) return null;
    products[lane] = product;
  }
  return planner.choices.decide(Decision.Products, 2, true) ? planner.lanes(products, bits, demand) : null;
}
