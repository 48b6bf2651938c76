// A variant about vectors is right if each lane of its result is, for every mask and index. Those cases are variants
// about scalars, its _claims_, and few of them differ by more than the numbers of their lanes.
import {
  type BoundLanes,
  type Expression,
  expressionsOf,
  isAboutVectors,
  isReshape,
  type Operation,
  operationsOf,
  subexpressionsOf,
  type Term,
  termsOf,
  type Variant,
} from "@dagfold/combine-core";
import { Family, Flag, inFamily, isDivisionOp, Op } from "@dagfold/ir";
import { realArithmetic } from "../../interpreter/float_lanes.ts";
import { LaneOutline, Layout } from "./layout.ts";
import { Lowering } from "./lower.ts";
import { layoutsOf, Search } from "./search.ts";

/** The claims at one mix of lane counts. */
export interface LaneCase {
  /** The greatest of the counts. */
  lanes: number;
  /** Cases share the claims that they have in common. */
  claims: Variant[];
  /** False if there were too many masks to try them all. */
  isComplete: boolean;
}

const MOST_STEPS = 2500;
const MOST_STEPS_TO_COMPLETE = 1500;
const MOST_NEW_CLAIMS = 32;
/** Each use of a value that may be undef is computed anew, so the work grows with the paths through a claim. */
const MOST_USES = 20_000;

/** These give the same bits each time. Other float operations choose those of a NaN. */
const EXACT_OPS = [Op.FNeg, Op.FAbs, Op.CopySign, Op.BitCast, Op.Select, Op.UIToFP, Op.SIToFP];

/**
 * Whether lanes must be judged together. A division can be undefined in a lane that nothing reads. And where two lanes
 * come from one choice of the left side, each may be right alone while the two disagree.
 */
function isJoint(variant: Variant): boolean {
  const { pattern, result, types } = variant;
  const matched = operationsOf(pattern);
  if (!isAboutVectors(variant)) return false;
  if ([...matched, ...operationsOf(result)].some(({ op }) => isDivisionOp(op))) return true;
  if (pattern.shape === 0 || matched.some(({ flags }) => flags & realArithmetic)) return false;
  const chooses = ({ op, type, flags, optionalFlags }: Operation): boolean =>
    ((flags | optionalFlags) & Flag.NoSignedZeros) !== 0 ||
    (types[type].classes.join() === "float" &&
      !EXACT_OPS.includes(op) &&
      op !== Op.VectorReverse &&
      !inFamily(op, Family.LaneMove));
  const spread = matched.flatMap((operation): readonly Term[] => {
    if (operation.reused || operation.op === Op.ShuffleVector || isReshape(operation)) return [operation];
    return operation.operands.filter(({ shape }) => shape !== operation.shape);
  });
  return spread.flatMap(operationsOf).some(chooses);
}

/** Text that is equal for claims that differ only in which lanes of its vectors they take. */
function keyOf({ pattern, result, condition, constraints }: Variant): string {
  const numbers = new Map<Term | string, number>();
  const numberOf = (key: Term | string): number => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const spell = (node: Term | Expression): string => {
    const head = `${node.kind} ${node.type}`;
    switch (node.kind) {
      case "operation": {
        if (numbers.has(node)) return `#${numberOf(node)}`;
        const own = [numberOf(node), node.name && numberOf(node.name), node.op, node.predicate, node.member];
        const flags = node.conditionalFlags.map(({ flag, condition: test }) => `${flag} if ${spell(test)}`);
        return `${head} ${own} ${node.flags} ${node.optionalFlags} ${node.reused} [${flags}] (${node.operands.map(spell)})`;
      }
      case "value":
        return `${head} ${numberOf(node.name)} ${node.term ? spell(node.term) : ""}`;
      case "expression":
        return spell(node.expression);
      case "fold":
        return `${head} ${node.op} ${node.predicate} ${node.member} (${node.operands.map(spell)})`;
      case "fact":
        return `${head} ${node.name} ${node.immediate} (${node.operands.map(spell)})`;
      case "choice":
        return `${head} (${[node.condition, node.whenTrue, node.whenFalse].map(spell)})`;
      case "resize":
        return `${head} ${node.signed} (${spell(node.operand)})`;
      case "flag":
        return `${head} ${numberOf(node.node)} ${node.flag}`;
      default:
        return Object.values(node)
          .map((part) => (Object.is(part, -0) ? "-0" : part))
          .join(" ");
    }
  };
  return [spell(pattern), spell(result), condition && spell(condition), JSON.stringify(constraints)].join(" ");
}

function usesIn({ pattern, result }: Variant): number {
  const known = new Map<Term, number>();
  const count = (term: Term): number => {
    if (term.kind !== "operation") return 1;
    const uses = known.get(term) ?? [...new Set(term.operands)].reduce((sum, operand) => sum + count(operand), 1);
    known.set(term, uses);
    return uses;
  };
  return count(pattern) + count(result);
}

/** The fixed types of masks and indices are gone from a claim, and should not point to widths. */
function typesInUse(claim: Variant): Variant["types"] {
  const nodes = [...termsOf(claim.pattern), ...termsOf(claim.result), ...expressionsOf(claim), ...claim.constraints];
  const asked = nodes.flatMap((node) =>
    node.kind === "fact"
      ? [
          ...node.operands.flatMap(({ term }) => (term ? termsOf(term) : [])),
          ...(node.promise ? subexpressionsOf(node.promise) : []),
        ]
      : [],
  );
  const used = new Set(
    [...nodes, ...asked].flatMap((node) => [node.type, "of" in node && node.of, "other" in node && node.other]),
  );
  return claim.types.map((type, index) =>
    used.has(index) || type.bits === undefined ? type : { classes: ["integer"], bits: 1 },
  );
}

/** Finds the claims of one variant, and keeps one of each. */
class Claims {
  readonly outline: LaneOutline;
  private readonly isJoint: boolean;
  private readonly byKey = new Map<string, Variant>();
  private usual: LaneCase[] | undefined;

  constructor(variant: Variant) {
    this.outline = new LaneOutline(variant);
    this.isJoint = isJoint(variant);
  }

  get cases(): LaneCase[] {
    this.usual ??= layoutsOf(this.outline).map(({ layout, lanes }) => ({ lanes, ...this.at(layout, MOST_NEW_CLAIMS) }));
    return this.usual;
  }

  at(layout: Layout, mostNew = Infinity): Omit<LaneCase, "lanes"> {
    const { label, pattern } = this.outline.variant;
    const search = new Search(MOST_STEPS);
    const claims = new Set<Variant>();
    const limit = this.byKey.size + mostNew;
    for (const lane of this.isJoint ? [undefined] : Array(layout.count(pattern)).keys()) {
      for (const claim of search.each(layout, () => new Lowering(layout).claim(lane))) {
        const key = keyOf(claim);
        if (!this.byKey.has(key)) {
          if (this.byKey.size === limit || usesIn(claim) > MOST_USES) return { claims: [...claims], isComplete: false };
          // The entries that the claim does not read must be able to meet the condition.
          const completion = new Search(MOST_STEPS_TO_COMPLETE);
          const witness = completion.complete(layout);
          if (completion.gaveUp) return { claims: [...claims], isComplete: false };
          if (!witness) continue;
          const where = lane !== undefined && layout.isVector(pattern) ? `in lane ${lane}` : "";
          this.byKey.set(key, {
            ...claim,
            types: typesInUse(claim),
            label: [label, ...witness.describe(), where].filter(Boolean).join(", "),
          });
        }
        claims.add(this.byKey.get(key) as Variant);
      }
    }
    return { claims: [...claims], isComplete: !search.gaveUp };
  }
}

const known = new WeakMap<Variant, Claims>();

/** For a variant that `needsLowering`. Those with the fewest lanes come first. */
export function laneCasesOf(variant: Variant): LaneCase[] {
  const claims = known.get(variant) ?? new Claims(variant);
  known.set(variant, claims);
  return claims.cases;
}

/** The claims of one match, each with text that is equal for equal claims. None if they cannot all be made. */
export function claimsAt(variant: Variant, lanes: BoundLanes | undefined): Map<string, Variant> {
  const claims = new Claims(variant);
  const layout = lanes ? Layout.of(claims.outline, lanes) : new Layout(claims.outline, new Map());
  const found = claims.at(layout);
  return new Map(found.isComplete ? found.claims.map((claim) => [keyOf(claim), claim]) : []);
}
