// The decisions that make one layout differ from another. A planner asks, and the search changes the answers.
import { mixHash } from "../../../../../ir/assembly/memory/hash_index.ts";

export enum Decision {
  /** Half-size registers, where a machine has them. */
  RegisterSize,
  /** Whether lanes are narrowed as early as can be, as late as the ranges ask, or later still. */
  Width,
  /** The form of a store, and with it the order of the lanes. */
  Store,
  /** Whether like fields of a stored record are computed apart all the same. */
  Fields,
  /** The best guess for each separation. */
  Style,
  /** How unlike lanes of one register are taken apart. */
  Separation,
  /** Whether unlike lanes share the operation at their top. */
  Together,
  /** Whether like terms are computed in the order of memory, and their results picked apart afterwards. */
  OperateFirst,
  /** Whether a loaded field stays where it lies in its word. */
  InWord,
  /** Whether products and sums take the instructions for narrow factors. */
  Products,
  /** Whether a sum adds its scalars first, to a part that other sums share. */
  Offsets,
  /** Whether lanes are narrowed by packs, or else by blends and shuffles. */
  Narrowing,
  /** Into how many narrower lanes a word of fields is cut. */
  Parts,
}

export class Question {
  constructor(
    readonly key: i32,
    readonly options: i32,
  ) {}
}

function hashOf(key: i32, answer: i32): i32 {
  return answer === 0 ? 0 : mixHash(key, answer);
}

/** Option 0, which a planner makes its best guess, unless the search has set another. */
export class Choices {
  /** Those of the last plan, in the order in which it first asked. */
  asked: Question[] = [];
  keys: i32[] = [];
  answers: i32[] = [];
  /** Equal for the same answers, in whatever order they were set. */
  signature: i32 = 0;

  /** Questions of one decision and subject get one answer. */
  choose(decision: Decision, subject: i32, options: i32): i32 {
    if (options < 2) return 0;
    const key = (subject << 8) + (options << 4) + decision;
    if (!this.wasAsked(key)) this.asked.push(new Question(key, options));
    return this.answerTo(key);
  }

  /** `guess`, or its opposite. */
  decide(decision: Decision, subject: i32, guess: bool): bool {
    return (this.choose(decision, subject, 2) === 0) === guess;
  }

  wasAsked(key: i32): bool {
    for (let index = 0; index < this.asked.length; index++) if (this.asked[index].key === key) return true;
    return false;
  }

  answerTo(key: i32): i32 {
    const at = this.keys.lastIndexOf(key);
    return at < 0 ? 0 : this.answers[at];
  }

  with(key: i32, answer: i32): Choices {
    const changed = new Choices();
    changed.keys = this.keys.concat([key]);
    changed.answers = this.answers.concat([answer]);
    changed.signature = this.signature ^ hashOf(key, this.answerTo(key)) ^ hashOf(key, answer);
    return changed;
  }
}
