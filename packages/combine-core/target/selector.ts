import type { Body } from "@dagfold/ir";
import { compiledCore } from "../runtime/binary.ts";
import { Core } from "../runtime/core.ts";
import { TargetChooser, type TargetOptions } from "./detect.ts";
import { readListing, type Selection } from "./listing.ts";
import { shapeExports, TargetLoader } from "./loader.ts";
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

/** Covers functions with the instructions of their targets. */
export class Selector {
  private readonly core = new Core(compiledCore());
  private readonly loader = new TargetLoader(this.core);
  private readonly chooser: TargetChooser;

  constructor(options: TargetOptions = {}) {
    this.chooser = new TargetChooser(options);
  }

  /** `body` is as parsed, or as a `Combiner` left it. */
  select(body: Body): Selection {
    const target = this.chooser.choose(body.module, body.definition) ?? UNDESCRIBED;
    this.loader.use(target);
    this.core.load(body);
    this.core.exports.beginQueries();
    const listing = shapeExports(this.core).listInstructions();
    return readListing({ words: this.core.words, listing, body: this.core.body(), target });
  }
}
