// `%name = type ...`.
import { Limit } from "../../model/limit.ts";
import { TypeKind } from "../../model/rows.ts";
import { List } from "../memory/list.ts";
import { refuse } from "../model/errors.ts";
import { Type } from "../model/rows.ts";
import { defineStruct } from "../model/type_interning.ts";
import { layOutType } from "../model/type_layout.ts";
import { isSpelledLongerThan, showType } from "../model/type_text.ts";
import { isAggregate, kindOf, lengthOf, memberType, types } from "../model/types.ts";
import { at, eat, enter, expect, lookUp, showToken, tooDeep } from "./cursor.ts";
import { fail, lexer, next, seek } from "./lexer.ts";
import { Token } from "./tokens.ts";
import { declareType, earlyUses, parseMembers, parseType, typeNames } from "./types.ts";

/** In the order of their definitions. */
const structs = new List();
/** By type: where it is defined, plus one. */
const places = new List();
/** By type: how deeply aggregates nest in it, or 0 if it has not been visited. */
const heights = new List();
const BEING_VISITED = -1;

export function clearTypeDefinitions(): void {
  typeNames.clear();
  earlyUses.clear();
  structs.clear();
  places.clear();
}

export function parseTypeDefinition(): void {
  const name = lexer.start;
  const known = lookUp(typeNames);
  if (known !== 0) {
    if (known >= earlyUses.length || earlyUses.get(known) === 0) fail("redefinition of type " + showToken());
    earlyUses.set(known, 0);
  }
  next();
  expect(Token.Equals);
  expect(Token.Type);
  const start = lexer.start;
  const isPacked = eat(Token.OpenAngle);
  if (at(Token.OpenBrace) || (!isPacked && at(Token.Opaque))) parseStruct(name, known, isPacked);
  else parseAlias(name, start);
}

function parseStruct(name: i32, known: Type, isPacked: bool): void {
  const resume = lexer.previousEnd;
  seek(name);
  const type = known || declareType();
  seek(resume);
  structs.push(type);
  places.resize(types.length);
  places.set(type, name + 1);
  if (eat(Token.Opaque)) return;
  defineStruct(type, parseMembers(), isPacked);
  if (isPacked) expect(Token.CloseAngle);
}

function parseAlias(name: i32, start: i32): void {
  seek(start);
  const type = parseType();
  const resume = lexer.previousEnd;
  seek(name);
  // Such names can double in length at each step.
  if (isSpelledLongerThan(type, Limit.TypeAliasBytes)) fail("this type is too long when written out");
  if (!enter(typeNames, type)) fail("only a struct type can be used before its definition");
  seek(resume);
}

/** Once all structs are defined: refuses missing and recursive ones, and lays out those that came before their members. */
export function completeTypes(): void {
  for (let type = 0; type < earlyUses.length; type++) {
    if (earlyUses.get(type) !== 0) refuse("use of undefined type " + showType(type), earlyUses.get(type));
  }
  places.resize(types.length);
  heights.reset(types.length);
  for (let index = 0; index < structs.length; index++) visit(structs.get(index), 0, 0);
  for (let type = 0; type < types.length; type++) visit(type, 0, 0);
}

/** Gives the type's height. */
function visit(type: Type, depth: i32, outerPlace: i32): i32 {
  if (!isAggregate(type)) return 0;
  const place = places.get(type) === 0 ? outerPlace : places.get(type) - 1;
  if (heights.get(type) === BEING_VISITED) refuse("type " + showType(type) + " contains itself", place);
  if (depth + heights.get(type) > Limit.Nesting) refuse(tooDeep(), place);
  if (heights.get(type) === 0) {
    heights.set(type, BEING_VISITED);
    let highest = 0;
    const count = kindOf(type) === TypeKind.Array ? 1 : lengthOf(type);
    for (let index = 0; index < count; index++)
      highest = max(highest, visit(memberType(type, index), depth + 1, place));
    heights.set(type, highest + 1);
    if (types.at(type).allocSize < 0) layOutType(type);
  }
  return heights.get(type);
}
