import { LIMITS } from "../model/limits.ts";
import { TypeKind } from "../model/rows.ts";
import { layOutType } from "../model/type_layout.ts";
import { Reader } from "./reader.ts";
import { Token } from "./tokens.ts";
import { parseMembers, parseType, spellTypeName } from "./types.ts";

/** Reads `%name = type ...`, and notes in `places` where a struct is defined. */
export function parseTypeDefinition(reader: Reader, places: Map<number, number>): void {
  const { scope } = reader;
  const { types } = scope;
  const name = new Reader(scope, reader.start);
  const known = name.lookUp(scope.typeNames);
  if (known !== 0 && !scope.awaitedTypes?.delete(known)) reader.fail(`redefinition of type '${reader.excerpt()}'`);
  reader.next();
  reader.expect(Token.Equals);
  reader.expect(Token.type);
  const start = reader.start;
  const packed = reader.eat(Token.OpenAngle);
  if (!reader.at(Token.OpenBrace) && (packed || !reader.at(Token.opaque))) {
    reader.seek(start);
    const type = parseType(reader);
    // Such names can double in length at each step.
    if (types.format(type).length > LIMITS.typeAliasBytes) name.fail("this type is too long when written out");
    if (!name.enter(scope.typeNames, type)) name.fail("only a struct type can be used before its definition");
    return;
  }
  const type = known || types.opaque(spellTypeName(name));
  name.enter(scope.typeNames, type);
  places.set(type, name.start);
  if (reader.eat(Token.opaque)) return;
  types.defineStruct(type, { members: parseMembers(reader), packed });
  if (packed) reader.expect(Token.CloseAngle);
}

/** Once all structs are defined: refuses missing and recursive ones, and lays out those that came before their members. */
export function completeTypes(reader: Reader, places: Map<number, number>): void {
  const { scope } = reader;
  const { types } = scope;
  for (const [type, use] of scope.awaitedTypes ?? []) reader.fail(`use of undefined type '${types.format(type)}'`, use);
  const OPEN = -1;
  const FLAT = -2;
  const heights = new Int32Array(types.count);
  const visit = (type: number, depth: number, outerPlace: number): number => {
    if (!types.isAggregate(type)) {
      heights[type] = FLAT;
      return 0;
    }
    const place = places.get(type) ?? outerPlace;
    if (heights[type] === OPEN) reader.fail(`type '${types.format(type)}' contains itself`, place);
    if (depth + heights[type] > LIMITS.nesting)
      reader.fail(`nesting is deeper than the limit of ${LIMITS.nesting}`, place);
    if (heights[type] === 0) {
      heights[type] = OPEN;
      let highest = 0;
      const count = types.kind(type) === TypeKind.Array ? 1 : types.length(type);
      for (let index = 0; index < count; index++) {
        const part = types.member(type, index);
        if (heights[part] !== FLAT) highest = Math.max(highest, visit(part, depth + 1, place));
      }
      heights[type] = 1 + highest;
      if (types.allocSize(type) < 0 || types.alignment(type) === 0) layOutType(types, type);
    }
    return heights[type];
  };
  for (const type of places.keys()) visit(type, 0, 0);
  for (let type = 0; type < types.count; type++) visit(type, 0, 0);
}
