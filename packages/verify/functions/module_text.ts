// What a module's text says outside function bodies, as tokens. The IR library reads only what the combiner needs, and a
// proof must also know that there is nothing else.
import type { Body, FunctionDefinition, Global, Module } from "@dagfold/ir";
import { NotModelled } from "../semantics/lane.ts";

const TOKEN = /;.*|\/\*[\s\S]*?\*\/|[@%!$c]?"[^"]*"|[@%!$#^]?[-\w.$\\]+|\S/g;
const UNNAMED_ENTITY = /^(declare|attributes|module|source_filename|uselistorder(_bb)?)$/;
/** One character for each byte, so that texts are equal only if their bytes are. */
const decoder = new TextDecoder("latin1");

interface Token {
  text: string;
  start: number;
  /** How many brackets are open around it. A bracket is outside itself. */
  depth: number;
}

function* tokenize(text: string): Generator<Token> {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (/^(;|\/\*)/.test(token)) continue;
    if (")]}>".includes(token)) depth--;
    yield { text: token, start: index, depth };
    if ("([{<".includes(token)) depth++;
  }
}

/** The one spelling of a name that may be quoted or escaped. */
function plainName(token: string): string {
  const byteOf = (_: string, digits: string): string =>
    digits === "\\" ? digits : decoder.decode(Uint8Array.of(Number.parseInt(digits, 16)));
  return token.replaceAll('"', "").replace(/\\([\da-f]{2}|\\)/gi, byteOf);
}

function asBytes(text: string): string {
  return decoder.decode(new TextEncoder().encode(text));
}

/** Adds the variables, declarations, types and metadata nodes of a text that holds no function body. */
function addEntities(text: string, entities: Map<string, string>): void {
  let start = 0;
  let name: string | undefined;
  let previous: Token | undefined;
  const begin = (next: number, nextName?: string): void => {
    if (name?.length) entities.set(name, (entities.get(name) ?? "") + text.slice(start, next));
    [start, name] = [next, nextName];
  };
  for (const token of tokenize(text)) {
    if (token.depth > 0) continue;
    if (token.text === "=" && previous) begin(previous.start, plainName(previous.text));
    else if (UNNAMED_ENTITY.test(token.text)) begin(token.start, token.text === "declare" ? "" : undefined);
    else if (previous?.text === "target" && token.text !== "(") begin(previous.start);
    else if (name === "" && token.text.startsWith("@")) name = plainName(token.text);
    previous = token;
  }
  begin(text.length);
}

const entitiesByModule = new WeakMap<Module, Map<string, string>>();

function entityTokens(module: Module, name: string): Token[] {
  let entities = entitiesByModule.get(module);
  if (!entities) {
    entities = new Map();
    let position = 0;
    for (const { start, end } of [...module.functions, { start: module.source.length, end: 0 }]) {
      addEntities(decoder.decode(module.source.subarray(position, start)), entities);
      position = end;
    }
    entitiesByModule.set(module, entities);
  }
  return [...tokenize(entities.get(name) ?? "")];
}

function outerWords(tokens: Token[]): string[] {
  return tokens
    .filter(({ text, depth }) => depth === 0 && /^!?[a-z]/i.test(text) && text[1] !== '"')
    .map(({ text }) => text);
}

/** The keywords and kinds of metadata between a function's parameters and its body. */
export function wordsAfterParameters(module: Module, { start, end }: FunctionDefinition): string[] {
  const tokens = [...tokenize(decoder.decode(module.source.subarray(start, end)))];
  return outerWords(tokens.slice(tokens.findIndex(({ text }) => text.startsWith("@"))));
}

/** The name of a function's personality. Empty if it has none. */
export function personalityOf({ module, definition: { start, end } }: Body): string {
  let isNext = false;
  for (const { text, depth } of tokenize(decoder.decode(module.source.subarray(start, end)))) {
    if (isNext && /^(@|null$|undef$|poison$)/.test(text)) return plainName(text);
    isNext ||= depth === 0 && text === "personality";
  }
  return "";
}

/** The keywords and kinds of metadata of a variable, without its type and initializer; of a function, the metadata. */
export function propertiesOf(module: Module, global: Global): string[] {
  const definition = global.kind === "function" && module.functions.find(({ name }) => name === global.name);
  const tokens = definition ? [] : entityTokens(module, asBytes(`@${global.name}`));
  if (!definition && tokens.length === 0) throw new NotModelled(`the definition of @${global.name}`);
  if (global.kind === "function") {
    const words = definition ? wordsAfterParameters(module, definition) : outerWords(tokens);
    return words.filter((word) => word.startsWith("!"));
  }
  const type = tokens.findIndex(({ text }) => text === "global" || text === "constant");
  const comma = tokens.findIndex(({ text, depth }) => text === "," && depth === 0);
  return outerWords([...tokens.slice(0, type), ...(comma < 0 ? [] : tokens.slice(comma))]);
}

/** Without a variable's attachments, whose numbers change freely. Empty for a function. */
export function definitionOf(module: Module, name: string): string[] {
  const tokens = entityTokens(module, name);
  if (tokens[0]?.text === "declare") return [];
  const isAttachment = ({ text, depth }: Token): boolean => name.startsWith("@") && depth === 0 && text.startsWith("!");
  const attachments = tokens.findIndex(isAttachment);
  return tokens.slice(1, attachments < 0 ? undefined : attachments - 1).map(({ text }) => text);
}

/** The names of globals, types and metadata nodes in a piece of IR. A local value may pass for a type. */
export function namesIn(text: string): string[] {
  return [...tokenize(asBytes(text))].map((token) => token.text).filter(isName);
}

function isName(token: string): boolean {
  return /^([@%].|!\d)/.test(token);
}

/** A name stands for one thing in a proof, so the two modules must agree on it and on all that it leads to. */
export function differingDefinition(names: readonly string[], modules: readonly [Module, Module]): string | undefined {
  if (modules[0] === modules[1]) return undefined;
  const reached = new Set(names.map(plainName));
  for (const name of reached) {
    const [before, after] = modules.map((module) => definitionOf(module, name));
    if (before.length > 0 && after.length > 0 && before.join(" ") !== after.join(" ")) return name;
    for (const token of after) if (isName(token)) reached.add(plainName(token));
  }
  return undefined;
}
