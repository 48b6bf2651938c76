// What a function's header and its module say, and how far those of two functions may differ.
import { type Body, Flag, formatInstruction, Op } from "@dagfold/ir";
import { NotModelled } from "../semantics/lane.ts";
import { describeAttribute, nameOf, type Role, roleOf } from "./attributes.ts";
import { differingDefinition, namesIn, personalityOf, wordsAfterParameters } from "./module_text.ts";
import { metadataTexts, type Promises, readPromises } from "./promises.ts";

/** Sizes and alignments, which the model reads, and what concerns only code generation or other address spaces. */
const KNOWN_LAYOUT = /^([eE]?|m:\w|[SPAG]\d+|F[in]\d+|(ni|[nsifvap]|p[a-z]+[1-9])\d*(\(\w+\))?(:\d+)*)$/;

/** Besides attributes. A personality, here with the words of its value, matters only to `invoke`. */
const KNOWN_PROPERTY =
  /^((local_)?unnamed_addr|addrspace|section|partition|comdat|personality|ptr|i\d+|bitcast|!(dbg|prof|type|kcfi_type|section_prefix|annotation))$/;

/** The code generator may treat every instruction of the function as if it had these flags. */
const FLAGS_OF_ATTRIBUTE: Record<string, number> = {
  '"unsafe-fp-math"': Flag.FastMath & ~(Flag.NoNaNs | Flag.NoInfinities),
  '"no-nans-fp-math"': Flag.NoNaNs,
  '"no-infs-fp-math"': Flag.NoInfinities,
  '"no-signed-zeros-fp-math"': Flag.NoSignedZeros,
  '"approx-func-fp-math"': Flag.ApproximateFunctions,
  '"less-precise-fpmad"': Flag.AllowContract,
};

export interface PlacedAttribute {
  /** A number is the position of a parameter. */
  place: "function" | "result" | number;
  text: string;
}

export class Header {
  readonly body: Body;
  readonly parameters: Promises[];
  readonly result: Promises;
  readonly impliedFlags: number;
  readonly isVariadic: boolean;
  private readonly convention: string;
  private readonly attributes: PlacedAttribute[];

  constructor(body: Body) {
    const { module, definition } = body;
    const part = module.layout?.text.split("-").find((each) => !KNOWN_LAYOUT.test(each));
    if (part) throw new NotModelled(`${part} in the data layout`);
    const { callingConvention, function: all, result, parameters } = module.functionAttributes(definition.global);
    const property = wordsAfterParameters(module, definition).find(
      (word) => !KNOWN_PROPERTY.test(word) && word !== "align" && !all.some((text) => nameOf(text) === word),
    );
    if (property) throw new NotModelled(`${property} on a function`);
    const own = all.filter((text) => nameOf(text) !== "align");
    const roles: Role[] = ["interface", "aboutCalls", "inherited", "aboutMemory", "aboutCallee"];
    readPromises(own, roles);
    this.body = body;
    this.parameters = body.arguments().map((_, index) => readPromises(parameters[index] ?? [], roles));
    this.result = readPromises(result, ["interface", "aboutMemory"]);
    this.impliedFlags = own
      .filter((text) => !/=\s*"false"$/.test(text))
      .reduce((flags, text) => flags | (FLAGS_OF_ATTRIBUTE[nameOf(text)] ?? 0), 0);
    this.isVariadic = module.types.isVariadic(definition.global.valueType);
    this.convention = `${callingConvention || "ccc"} ${this.isVariadic}`;
    const at = (place: PlacedAttribute["place"], texts: string[]): PlacedAttribute[] =>
      texts.map((text) => ({ place, text }));
    this.attributes = [
      ...at("function", own),
      ...at("result", result),
      ...parameters.flatMap((texts, index) => at(index, texts)),
    ];
  }

  withRole(role: Role): PlacedAttribute[] {
    return this.attributes.filter(({ text }) => roleOf(text) === role);
  }

  /** Whether it has an attribute of this name, anywhere or at one place. */
  has(name: string, at?: PlacedAttribute["place"]): boolean {
    return this.attributes.some(({ place, text }) => nameOf(text) === name && (at === undefined || place === at));
  }

  /** The attributes that promise something about the value of a parameter or of the result. */
  promisesAt(at: PlacedAttribute["place"]): string[] {
    return this.withRole("value").flatMap(({ place, text }) => (place === at ? text : []));
  }

  /** Throws if this header has an attribute of the role that the source's lacks. */
  requireNoneAdded(role: Role, source: Header): void {
    const added = this.missingFrom(source, this.withRole(role));
    if (added) throw new NotModelled(`${nameOf(added)}, which only the target has`);
  }

  /** Throws unless this function is called like the source, and its names mean what they mean there. */
  requireSameSetting(source: Header): void {
    const modules = [source.body.module, this.body.module] as const;
    const [before, after] = modules;
    if (before.layout?.text !== after.layout?.text) throw new NotModelled("two data layouts");
    if (before.triple.split("-")[0] !== after.triple.split("-")[0]) throw new NotModelled("two architectures");
    if (this.convention !== source.convention) throw new NotModelled("a change of the calling convention");
    const changed = this.missingFrom(source, this.interface()) ?? source.missingFrom(this, source.interface());
    if (changed) throw new NotModelled(`${describeAttribute(changed)}, which only one function has`);
    this.requireNoneAdded("inherited", source);
    if (personalityOf(source.body) !== personalityOf(this.body)) throw new NotModelled("two personalities");
    const name = differingDefinition(this.names(), modules);
    if (name) throw new NotModelled(`two definitions of ${name}`);
  }

  /** A node of metadata that this function leads to, and that the source's module defines in another way. */
  differingMetadata(source: Header): string | undefined {
    const { body } = this;
    const names = body.instructions().flatMap((node) => metadataTexts(body, node).flatMap(namesIn));
    return differingDefinition([...new Set(names)], [source.body.module, body.module]);
  }

  /** `sret` is both a promise and a way to pass a pointer. */
  private interface(): PlacedAttribute[] {
    return this.attributes.filter(({ text }) => roleOf(text) === "interface" || nameOf(text) === "sret");
  }

  private missingFrom(other: Header, attributes: PlacedAttribute[]): string | undefined {
    const isShared = ({ place, text }: PlacedAttribute): boolean =>
      other.attributes.some((each) => each.place === place && each.text === text);
    return attributes.find((attribute) => !isShared(attribute))?.text;
  }

  private names(): string[] {
    const { body } = this;
    const { module, definition } = body;
    const texts = [module.types.format(definition.global.valueType), ...this.attributes.map(({ text }) => text)];
    const inInstructions = body.instructions().flatMap((node) => {
      const callee = body.op(node) === Op.Call && body.operand(node, 0);
      if (callee && body.op(callee) === Op.Global && body.global(callee).kind === "function") {
        texts.push(...module.functionAttributes(body.global(callee)).parameters.flat());
      }
      return namesIn(formatInstruction(body, node)).filter((name) => !name.startsWith("!"));
    });
    return [...inInstructions, ...texts.flatMap(namesIn)];
  }
}
