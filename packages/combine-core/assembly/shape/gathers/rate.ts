import { Gathers, Parameter } from "../../../target/vocabulary.ts";
import { parameter } from "../../cost/description.ts";
import { assumeGathers } from "../../cost/gathers/select.ts";
import { priceProposal } from "../../cost/price/price.ts";
import { rateAttempt } from "../../rewrite/attempt.ts";

/** Like `rateAttempt`, but no gain if the processor is not known and the attempt loses on one with fast gathers. */
export function rateOnAnyProcessor(): i32 {
  const gain = rateAttempt();
  if (gain <= 0 || parameter(Parameter.Gathers) !== Gathers.Unknown) return gain;
  assumeGathers(true);
  const saving = priceProposal().saving;
  assumeGathers(false);
  return saving < 0 ? 0 : gain;
}
