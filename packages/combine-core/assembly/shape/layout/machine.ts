// What a function's attributes say of its vector unit. An intrinsic that the processor lacks would stop llc.
import { globals } from "../../../../ir/assembly/model/module.ts";
import { functionAttributesAt } from "../../../../ir/assembly/read/instruction_text.ts";
import { Parameter } from "../../../target/vocabulary.ts";
import { parameter } from "../../cost/description.ts";
import { current } from "../../graph/function.ts";

/** Empty if the function lacks it. */
function attribute(name: string): string {
  const attributes = functionAttributesAt(globals.at(current.global).attributesStart);
  for (let index = attributes.length - 1; index >= 0; index--) {
    const parts = attributes[index].text.split('"');
    if (parts.length > 3 && parts[1] === name) return parts[3];
  }
  return "";
}

/** Whether a feature whose name starts with `prefix` is on. With no list, the target is taken at its word. */
export function mayUse(prefix: string): bool {
  const features = attribute("target-features");
  return features.length === 0 || (features.includes("+" + prefix) && !(features + ",").includes("-" + prefix + ","));
}

/** Whether llc keeps vectors of 512 bits whole. It splits them unless the function asks for them. */
export function hasWidestRegisters(): bool {
  if (parameter(Parameter.VectorBits) < 512 || !mayUse("avx512bw")) return false;
  const legal = attribute("min-legal-vector-width");
  const preferred = attribute("prefer-vector-width");
  if (legal.length === 0 || i32.parse(legal) > 256) return true;
  const tuning = attribute("tune-cpu").length > 0 ? attribute("tune-cpu") : attribute("target-cpu");
  return preferred.length > 0 ? i32.parse(preferred) >= 512 : tuning.startsWith("znver");
}
