// From a replacement for one example to the most general rule that is proved and fires there.
import { parseRules, type Rule } from "@dagfold/combine-core";
import { allowedFlags, Flag, SourceError } from "@dagfold/ir";
import { checkVariant } from "../interpreter/rules/check.ts";
import { proveRule, type RuleProof } from "../rules/prove.ts";
import { type Claim, newNodesOf } from "./claim.ts";
import { altered, isFormula, nodesOf, substitution } from "./expression.ts";
import { generalisations } from "./generalise/mod.ts";
import { prune, singleFlags } from "./generalise/prune.ts";
import { formatClaim, type Style, stemOf } from "./rule_text.ts";
import { TYPINGS } from "./typing.ts";

export interface ProvedRule {
  /** The rule without its name. */
  text: string;
  /** What its name starts with. */
  stem: string;
  proof: RuleProof;
}

/** Whether a rule, given without its name, improves the example. */
type Fires = (text: string) => boolean;

/** At the usual effort, a rule that stays undecided takes the solver many seconds. */
const FIRST_EFFORT = 0.1;
const MOST_FAILED_PROOFS = 3;
/** Each takes seconds, and the other forms of one example tend to be as hard. */
const MOST_UNDECIDED_PROOFS = 3;
const MOST_OPEN_TYPES = { open: 2, booleans: 2, tied: 3, fixed: 0 };
/** Without `samesign`, which says nothing that helps the code generator. */
const INFERRED_FLAGS = Flag.NoUnsignedWrap | Flag.NoSignedWrap | Flag.Exact | Flag.Disjoint | Flag.NonNegative;

/** At the example's own types, those that ask the least first. */
const FIXED_STYLES = [false, true].flatMap((needsDefined) =>
  [false, true].map((rebuilds): Style => ({ typing: "fixed", tooNarrow: 0, rebuilds, needsDefined })),
);

/** Undefined if the rule language cannot say it, as when a type follows from nothing that is matched. */
function parse(text: string): Rule | undefined {
  try {
    return parseRules(`found: ${text}`)[0];
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}

async function prove(rule: Rule): Promise<RuleProof> {
  const proof = await proveRule(rule, { effort: FIRST_EFFORT });
  return proof.verdict === "proved" && proof.tested.length > 0 ? proveRule(rule) : proof;
}

export class RuleMaker {
  /** By a rule's text, whether it has passed all checks so far. Many examples lead to the same rules. */
  private readonly standing = new Map<string, boolean>();
  /** How many proofs for the current example were undecided. */
  private undecided = 0;

  /** `shouldStop` also lets other tasks run. */
  constructor(private readonly shouldStop: () => Promise<boolean>) {}

  async make(example: Claim, fires: Fires): Promise<ProvedRule | undefined> {
    this.undecided = 0;
    // Where the solver has given up, pruning can go too far.
    for (const claim of new Set([await prune(example), example])) {
      if (!FIXED_STYLES.some((style) => this.passes(claim, style))) continue;
      const fixed = FIXED_STYLES.find((style) => this.passes(claim, style) && fires(formatClaim(claim, style).text));
      if (!fixed) return undefined;
      const rule =
        (await this.proveFirst(generalisations(claim), { fixed, fires })) ??
        (await this.proveFirst([claim], { fixed, fires }));
      if (rule) return rule;
    }
    return undefined;
  }

  /** The check that needs no solver. */
  private passes(claim: Claim, style: Style): boolean {
    const { text } = formatClaim(claim, style);
    if (!this.standing.has(text)) {
      const rule = parse(text);
      this.standing.set(text, rule !== undefined && checkVariant(rule.variants[0]).verdict === "passed");
    }
    return this.standing.get(text) as boolean;
  }

  private async proveFirst(
    claims: Iterable<Claim>,
    { fixed, fires }: { fixed: Style; fires: Fires },
  ): Promise<ProvedRule | undefined> {
    let failures = 0;
    for (const claim of claims) {
      for (const style of typingsOf(claim, fixed)) {
        if (this.undecided >= MOST_UNDECIDED_PROOFS || (await this.shouldStop())) return undefined;
        // After a few failures, only the example's own types are worth another proof.
        if ((failures >= MOST_FAILED_PROOFS && style.typing !== "fixed") || !this.passes(claim, style)) continue;
        if (!fires(formatClaim(claim, style).text)) break;
        const rule = await this.proveInStyle(claim, style);
        if (rule) return rule;
        if (++failures > MOST_FAILED_PROOFS) return undefined;
      }
    }
    return undefined;
  }

  private async proveInStyle(claim: Claim, style: Style): Promise<ProvedRule | undefined> {
    for (const version of new Set([this.withFlags(claim, style), claim])) {
      const { text } = formatClaim(version, style);
      const proof = await prove(parse(text) as Rule);
      if (proof.verdict === "proved") return { text, stem: stemOf(claim), proof };
      this.standing.set(text, false);
      if (proof.verdict === "undecided") this.undecided++;
    }
    return undefined;
  }

  /** Gives the new instructions each flag that passes: always, or else where the matched ones have it. */
  private withFlags(plain: Claim, style: Style): Claim {
    const matched = nodesOf(plain.pattern).filter((node) => !isFormula(node));
    let claim = plain;
    for (const [place, original] of newNodesOf(plain).entries()) {
      for (const flag of singleFlags(isFormula(original) ? 0 : allowedFlags(original.op) & INFERRED_FLAGS)) {
        const { result } = claim;
        const node = newNodesOf(claim)[place];
        const isCarriable = matched.some(({ op }) => allowedFlags(op) & flag);
        const changes = [
          { flags: node.flags | flag },
          ...(isCarriable ? [{ carriedFlags: node.carriedFlags | flag }] : []),
        ];
        const versions = changes.map((change) => ({
          ...plain,
          result: substitution([[node, altered(node, change)]])(result),
        }));
        claim = versions.find((version) => this.passes(version, style)) ?? claim;
      }
    }
    return claim;
  }
}

/** The different ways of typing a claim, the most general first. */
function typingsOf(claim: Claim, fixed: Style): Style[] {
  const styles = new Map<string, Style>();
  for (const typing of TYPINGS) {
    for (const tooNarrow of typing === "fixed" ? [0] : [0, 1, 3]) {
      const style = { ...fixed, typing, tooNarrow };
      const { text, openTypes } = formatClaim(claim, style);
      if (openTypes <= MOST_OPEN_TYPES[typing]) styles.set(text, style);
    }
  }
  return [...styles.values()];
}
