// Pieces of vector code for the tests of layouts.
import type { Target } from "@dagfold/combine-core";
import { expect } from "vitest";
import { expectRefines } from "../../verify/testing/mod.ts";
import { thumb2Mve } from "../mod.ts";
import { ARM_HEADER, X86_HEADER } from "./random_vectors.ts";

export function headerOf(target: Target): string {
  return target === thumb2Mve ? ARM_HEADER : X86_HEADER;
}

export function list(count: number, at: (lane: number) => number, type = "i32"): string {
  return `<${count} x ${type}> <${Array.from({ length: count }, (_, lane) => `${type} ${at(lane)}`).join(", ")}>`;
}

export function define(
  lines: string[],
  { parameters = "ptr noalias %out, ptr %a, ptr %b", attributes = "" } = {},
): string {
  return `define void @f(${parameters}) ${attributes} {\n${lines.join("\n")}\nret void\n}\n`;
}

/** A function whose loop runs twice. `before` goes ahead of the loop. */
export function defineLoop(lines: string[], before: string[] = []): string {
  const body = ["br label %body", "body:", "%again = phi i1 [ true, %entry ], [ false, %body ]", ...lines];
  const parameters = "ptr noalias %out, ptr %a, ptr %b, i32 %s, i32 %n";
  return define(["entry:", ...before, ...body, "br i1 %again, label %body, label %exit", "exit:"], { parameters });
}

/** The output, once it is known to be a new layout that refines the input. */
export function laidOut(source: string, target: Target): string {
  const { output, hits } = expectRefines(headerOf(target) + source, { target, stable: false, runs: 12 });
  expect(hits.get("vector-layout")).toBe(1);
  return output;
}

export function loadFields(name: string, lanes: number, fields: number, bits = 8): string[] {
  const type = `<${lanes * fields} x i${bits}>`;
  const split = (field: number): string =>
    `%${name}${field} = shufflevector ${type} %${name}.all, ${type} poison, ${list(lanes, (lane) => lane * fields + field)}`;
  return [
    `%${name}.all = load ${type}, ptr %${name}, align ${bits / 8}`,
    ...Array.from({ length: fields }, (_, field) => split(field)),
  ];
}

export function clamp(name: string, value: string, type: string, high: number): string[] {
  const suffix = type.replace(/<(\d+) x (\w+)>/, "v$1$2");
  const lane = type.replace(/.* (\w+)>/, "$1");
  return [
    `%${name}.low = call ${type} @llvm.smax.${suffix}(${type} ${value}, ${type} zeroinitializer)`,
    `%${name} = call ${type} @llvm.umin.${suffix}(${type} %${name}.low, ${type} splat (${lane} ${high}))`,
  ];
}
