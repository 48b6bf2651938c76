import { Chance } from "../../model/opcodes.ts";
import { Node, nodes, operandCount } from "../model/rows.ts";
import { at, atAnyOf, eat, spells, tokenText } from "./cursor.ts";
import { lexer, next, seek } from "./lexer.ts";
import { Token } from "./tokens.ts";

/** `start` is the node of a `!prof`. Weights only guide, so any other node is passed over. */
export function applyBranchWeights(branch: Node, start: i32): void {
  if (start === 0 || operandCount(branch) !== 3) return;
  const resume = lexer.previousEnd;
  seek(start);
  eat(Token.Distinct);
  if (eat(Token.Exclaim) && eat(Token.OpenBrace) && eatString('"branch_weights"')) {
    eatString('"expected"');
    const first = eatWeight();
    const second = eat(Token.Comma) ? eatWeight() : -1;
    if (first >= 0 && second >= 0 && first + second > 0) {
      nodes.at(branch).a = max(1, (first * Chance.Certain) / (first + second)) as i32;
    }
  }
  seek(resume);
}

/** Passes a metadata string and the comma after it. */
function eatString(quoted: string): bool {
  if (!eat(Token.Exclaim) || !at(Token.String) || !spells(quoted)) return false;
  next();
  return eat(Token.Comma);
}

/** -1 if there is none. Weights are unsigned, though LLVM writes large ones as negative. */
function eatWeight(): i64 {
  if (!eat(Token.IntegerType) || !atAnyOf(Token.Integer, Token.LongInteger)) return -1;
  const weight = I64.parseInt(tokenText()) as u32;
  next();
  return weight as i64;
}
