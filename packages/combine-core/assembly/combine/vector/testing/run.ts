import { type OptimizeOptions, optimize } from "@dagfold/combine-core";
import { expectRefines } from "../../../../../verify/testing/mod.ts";

export const LAYOUT = 'target datalayout = "e-p:64:64-i64:64"';

/** Spells out a shorthand: `v4i32` is a vector type, `nxv4i32` a scalable one, and `[0, poison]` a shuffle mask. */
export function expand(text: string): string {
  return text
    .replace(
      /(?<![.\w%])(nx)?v(\d+)(i\d+|float|double|ptr)\b/g,
      (_, nx, lanes, lane) => `<${nx ? "vscale x " : ""}${lanes} x ${lane}>`,
    )
    .replace(/\[((?:\d+|undef|poison)(?:, (?:\d+|undef|poison))*)\]/g, (_, list: string) => {
      const lanes = list.split(", ");
      return `<${lanes.length} x i32> <${lanes.map((lane) => `i32 ${lane}`).join(", ")}>`;
    });
}

/** A module with one function, from its signature (`result <- parameters`) and its lines. It returns `%r`. */
export function moduleOf(signature: string, lines: string[], header = LAYOUT): string {
  const [result, parameters] = signature.split(" <- ");
  const body = [...lines, result === "void" ? "ret void" : `ret ${result} %r`].map((line) => `  ${line}\n`).join("");
  return expand(`${header}\ndeclare void @use(...)\ndefine ${result} @f(${parameters}) {\n${body}}\n`);
}

/** The instructions of the first function, without the names of their results. */
export function instructionsOf(module: string): string[] {
  const body = module.slice(module.indexOf("\ndefine"), module.indexOf("\n}"));
  return [...body.matchAll(/^ {2}(?:%\S+ = )?(.*[^:])$/gm)].map((match) => match[1]);
}

export function opcodesOf(module: string): string {
  return instructionsOf(module)
    .map((instruction) => instruction.split(" ")[0])
    .join(" ");
}

/** The output, once it is known to refine the input and to be stable. */
export function checked(module: string, options: OptimizeOptions = {}): string {
  return expectRefines(module, options).output;
}

/** The output, for input that is too long to interpret. */
export function unchecked(module: string, options: OptimizeOptions = {}): string {
  const { output, warnings } = optimize(module, options);
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  return output;
}
