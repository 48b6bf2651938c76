// Programs in plain JavaScript get no help from the types, and a misspelt option would silently do nothing.
import { suggestion } from "../rule_language/rule_error.ts";
import type { OptimizeOptions } from "./optimize.ts";
import { OptionError, type Pass, type RuleFile, type ScalarizeOptions } from "./options.ts";

/** `path` names the value in the message, like `options.rules[0].text`. */
type Check = (value: unknown, path: string) => void;

/** Such as `Uint8Array`. Unlike `instanceof`, it knows values from another realm. */
function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 30 ? `${value.slice(0, 30)}...` : value);
  return Object(value) === value ? `a value of type ${classOf(value)}` : String(value);
}

function expecting(what: string, isRight: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!isRight(value)) throw new OptionError(`${path} must be ${what}, not ${describe(value)}`);
  };
}

const text = expecting("a string", (value) => typeof value === "string");
const flag = expecting("true or false", (value) => typeof value === "boolean");
const callback = expecting("a function", (value) => typeof value === "function");
const array = expecting("an array", Array.isArray);
const object = expecting("an object", (value) => classOf(value) === "Object");
const count = expecting(
  `a whole number from 0 to ${2 ** 31 - 1}`,
  (value) => typeof value === "number" && (value | 0) === value && value >= 0,
);
/** The target compiler checks the rest. */
const target = expecting("a target description, such as one from @dagfold/targets", (value) =>
  ["name", "architectures", "detect"].every((field) => field in Object(value)),
);

const PASSES: readonly string[] = ["combine", "scalarize", "none"] satisfies Pass[];

const pass: Check = (value, path) => {
  text(value, path);
  if (PASSES.includes(value as string)) return;
  throw new OptionError(`unknown pass '${value}'; the passes are ${PASSES.join(", ")}`);
};

function listOf(check: Check): Check {
  return (value, path) => {
    array(value, path);
    for (const [index, item] of (value as unknown[]).entries()) check(item, `${path}[${index}]`);
  };
}

/** A name that is a slip away, differs in case or separators, or holds the other. */
function suggestName(name: string, names: string[]): string {
  const plain = (word: string): string => word.toLowerCase().replace(/[-_]/g, "");
  const overlaps = (known: string): boolean =>
    name.length > 2 && (plain(known).includes(plain(name)) || plain(name).includes(plain(known)));
  const near = names.find(overlaps);
  return suggestion(name, names) || (near ? `; did you mean \`${near}\`?` : `; the names are ${names.join(", ")}`);
}

/** An object whose fields may each be left out or undefined, and that has no others. */
function optionsWith<Options>(checks: Record<keyof Options, Check>): Check {
  return (value, path) => {
    object(value, path);
    for (const [name, field] of Object.entries(value as object)) {
      if (!Object.hasOwn(checks, name)) {
        throw new OptionError(`unknown option ${path}.${name}${suggestName(name, Object.keys(checks))}`);
      }
      if (field !== undefined) checks[name as keyof Options](field, `${path}.${name}`);
    }
  };
}

const ruleFile: Check = (value, path) => {
  object(value, path);
  text((value as RuleFile).text, `${path}.text`);
  text((value as RuleFile).name, `${path}.name`);
};

const allOptions = optionsWith<OptimizeOptions>({
  fileName: text,
  passes: listOf(pass),
  rules: listOf(ruleFile),
  builtInRules: flag,
  targets: listOf(target),
  target,
  scalarize: optionsWith<ScalarizeOptions>({ loadsAndStores: flag, variableIndices: flag, minimumBits: count }),
  fuel: count,
  checkRuleAt: callback,
  onRewrite: callback,
  onFunction: callback,
  release: count,
  timesPhases: flag,
  remarks: flag,
  core: expecting("the result of compiledCore()", (value) => classOf(value) === "WebAssembly.Module"),
});

/** `optimize`, `Optimizer`, `Pipeline`, `Combiner` and `Selector` know the same names, so that one object can serve them all. */
export function checkOptions(options: unknown): void {
  allOptions(options, "options");
}

export function checkSource(source: unknown): void {
  const isSource = (value: unknown): boolean => typeof value === "string" || classOf(value) === "Uint8Array";
  expecting("a string or a Uint8Array", isSource)(source, "the source");
}

export function checkModule(module: unknown): void {
  expecting("the result of parseModule()", (value) => "parseBody" in Object(value))(module, "the module");
}
