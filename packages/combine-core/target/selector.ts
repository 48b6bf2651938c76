import type { Body } from "@dagfold/ir";
import { compiledCore } from "../runtime/binary.ts";
import { Core } from "../runtime/core.ts";
import { checkOptions } from "../runtime/option_checks.ts";
import { TargetChooser, type TargetOptions } from "./detect.ts";
import { readListing, type Selection } from "./listing.ts";
import { TargetLoader } from "./loader.ts";
import type { Target } from "./target.ts";

/** Stands in where a function has no target: every instruction is then an estimate. */
const UNDESCRIBED: Target = {
  name: "generic",
  summary: "",
  architectures: [],
  detect: [],
  parameters: { RegisterBits: 64, VectorBits: 128 },
  instructions: [],
};

/** Covers the function that a core holds. */
export function selectLoaded(
  core: Core,
  { loader, target = UNDESCRIBED }: { loader: TargetLoader; target?: Target },
): Selection {
  core.catchUp();
  core.exports.selectTarget(loader.numberOf(target));
  core.exports.beginQueries();
  const listing = core.exports.listInstructions();
  const body = core.body();
  return readListing({ words: core.words, listing, body, target });
}

/** Covers functions with the instructions of their targets. */
export class Selector {
  private readonly core = new Core(compiledCore());
  private readonly loader = new TargetLoader(this.core);
  private readonly chooser: TargetChooser;

  constructor(options: TargetOptions = {}) {
    checkOptions(options);
    this.chooser = new TargetChooser(options);
  }

  /** `body` is as parsed. For a combined one, ask `Combiner.selection`. */
  select(body: Body): Selection {
    this.core.load(body);
    this.core.exports.loadFunction();
    return selectLoaded(this.core, { loader: this.loader, target: this.chooser.choose(body.module, body.definition) });
  }
}
