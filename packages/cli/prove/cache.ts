import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Rule } from "@dagfold/combine-core";
import { PROVER_VERSION, type RuleProof } from "@dagfold/verify";
import { explain } from "../io/errors.ts";
import manifest from "../package.json" with { type: "json" };

/** A folder of proofs. A proof is filed under what its rule means, so it survives a new name, place or layout. */
export class ProofCache {
  private readonly folder: string;
  private readonly effort: number;

  constructor(folder: string, effort: number) {
    this.folder = folder;
    this.effort = effort;
  }

  get(rule: Rule): RuleProof | undefined {
    const path = this.pathOf(rule);
    try {
      return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
    } catch (error) {
      if (error instanceof SyntaxError) return undefined;
      throw explain(error, `read ${path}`);
    }
  }

  set(rule: Rule, proof: RuleProof): void {
    const path = this.pathOf(rule);
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(`${path}.${process.pid}`, JSON.stringify(proof));
      renameSync(`${path}.${process.pid}`, path);
    } catch (error) {
      throw explain(error, `write ${path}`);
    }
  }

  private pathOf({ variants }: Rule): string {
    // JSON has no big integers, and would write -0 as 0 and both infinities as null.
    const spell = (_: string, value: unknown): unknown =>
      Object.is(value, -0) ? "-0" : typeof value === "bigint" || typeof value === "number" ? String(value) : value;
    const meaning = JSON.stringify([manifest.version, PROVER_VERSION, this.effort, variants], spell);
    return join(this.folder, `${createHash("sha256").update(meaning).digest("hex")}.json`);
  }
}
