import { Family, Flag, flagKeywords, inFamily, intrinsicOf, Op } from "@dagfold/ir";
import type { FunctionBuilder, Weighted } from "./builder.ts";
import { someAttributes, someMetadata } from "./promises.ts";
import { compare, condition, resize } from "./scalar_statements.ts";
import {
  constantOf,
  integerType,
  mangle,
  type Operand,
  pointerType,
  splatOf,
  type Type,
  typed,
  typeOf,
} from "./types.ts";
import { broadcast } from "./vector_statements.ts";

const elements = ["i8", "i8", "i16", "i32", "i64", "[3 x i8]", "[4 x i32]", "{ i8, i32, i16 }"];

/** Mostly small, so that the access stays inside its object. */
function index(builder: FunctionBuilder, lanes: number): Operand {
  const { random } = builder;
  const type = typeOf(builder.someType("integer").lane, lanes);
  if (builder.oneIn(2)) return constantOf(integerType(random.pick([32, 64]), lanes), () => String(random.below(6) - 1));
  const value = builder.variable(type);
  return builder.oneIn(2) ? value : resize(builder, value, integerType(64).lane);
}

function offset(builder: FunctionBuilder, base: Operand, lanes = 0): Operand {
  const element = builder.random.pick(elements);
  const indices = [index(builder, lanes)];
  if (element.startsWith("[") && builder.oneIn(2)) indices.push(index(builder, 0));
  if (element.startsWith("{") && builder.oneIn(2)) indices.push(splatOf(integerType(32), builder.random.below(3)));
  const flags = builder.oneIn(2) ? Flag.InBounds : builder.someFlags(Op.GetElementPtr, base.type);
  const head = ["getelementptr", ...flagKeywords(Op.GetElementPtr, flags), element].join(" ");
  return builder.emit(pointerType(lanes), `${head}, ${[base, ...indices].map(typed).join(", ")}`);
}

function address(builder: FunctionBuilder): Operand {
  const base = builder.variable(pointerType());
  return builder.oneIn(3) ? offset(builder, base) : base;
}

function access(builder: FunctionBuilder, op: Op, pointer = address(builder)): void {
  const accessed = builder.oneIn(16) ? pointerType() : builder.someType("any");
  // What lies in the spare bits of a type that fills no whole bytes is unspecified.
  const type = accessed.lane.bits % 8 === 0 ? accessed : integerType(8, accessed.lanes);
  const volatile = builder.oneIn(16) ? "volatile " : "";
  const place = `${typed(pointer)}, align ${builder.random.pick([1, 1, 1, 1, 2, 4])}`;
  const load = () => builder.emit(type, `load ${volatile}${type.text}, ${place}${someMetadata(builder, type)}`);
  if (op === Op.Load) load();
  else builder.write(`store ${volatile}${typed(builder.value(type))}, ${place}`);
  if (builder.oneIn(6)) load();
}

function stackSlot(builder: FunctionBuilder): void {
  const slot = { type: pointerType(), text: builder.define("alloca [128 x i8], align 8") };
  for (let count = 2 + builder.random.below(3); count > 0; count--) {
    const op = count === 1 || builder.oneIn(3) ? Op.Load : Op.Store;
    const inside = `getelementptr inbounds i8, ${typed(slot)}, i64 ${builder.random.pick([0, 1, 2, 4, 8])}`;
    access(builder, op, builder.oneIn(2) ? slot : { type: slot.type, text: builder.define(inside) });
  }
}

function clobber(builder: FunctionBuilder): void {
  builder.declarations.add("declare void @clobber(ptr)");
  builder.write(`call void @clobber(${typed(address(builder))})`);
}

function castPointer(builder: FunctionBuilder): void {
  const integer = builder.oneIn(3) ? typeOf(builder.someType("integer").lane) : integerType(64);
  if (builder.oneIn(3))
    builder.instruction({ op: Op.IntToPtr, type: pointerType(), operands: [builder.value(integer)] });
  else builder.instruction({ op: Op.PtrToInt, type: integer, operands: [address(builder)] });
}

function selectPointer(builder: FunctionBuilder): void {
  const operands = [condition(builder), address(builder), address(builder)];
  builder.instruction({ op: Op.Select, type: pointerType(), operands });
}

function constantTable(builder: FunctionBuilder): void {
  builder.declarations.add("@table = constant [8 x i16] [i16 1, i16 -2, i16 0, i16 515, i16 7, i16 7, i16 -1, i16 64]");
  access(builder, Op.Load, offset(builder, { type: pointerType(), text: "@table" }));
}

export const memoryStatements: Weighted = [
  [14, (builder) => access(builder, Op.Load)],
  [14, (builder) => access(builder, Op.Store)],
  [12, (builder) => offset(builder, address(builder))],
  [4, stackSlot],
  [2, clobber],
  [4, castPointer],
  [2, selectPointer],
  [3, (builder) => compare(builder, pointerType())],
  [1, constantTable],
];

function addresses(builder: FunctionBuilder, lanes: number): Operand {
  const base = address(builder);
  const first = offset(builder, builder.oneIn(3) ? broadcast(builder, base, lanes) : base, lanes);
  return builder.oneIn(4) ? offset(builder, first, lanes) : first;
}

function mask(builder: FunctionBuilder, { lanes }: Type): Operand {
  if (builder.oneIn(2)) return condition(builder, lanes);
  const bit = builder.random.pick([() => true, () => true, () => false, () => builder.oneIn(2)]);
  return constantOf(integerType(1, lanes), () => String(bit()));
}

/** In the signature of LLVM 22. */
function masked(op: Op) {
  return (builder: FunctionBuilder) => {
    const chosen = builder.someType("any", true);
    const type = [8, 16, 32, 64].includes(chosen.lane.bits) ? chosen : integerType(32, chosen.lanes);
    const pointer = op === Op.MaskedLoad || op === Op.MaskedStore ? address(builder) : addresses(builder, type.lanes);
    const reads = inFamily(op, Family.MaskedRead);
    const data = reads && builder.oneIn(2) ? { type, text: "poison" } : builder.value(type);
    const aligned = { ...pointer, text: `align 1 ${pointer.text}` };
    const enabled = mask(builder, type);
    const operands = reads ? [aligned, enabled, data] : [data, aligned, enabled];
    const callee = `${reads ? type.text : "void"} @llvm.${intrinsicOf(op).name}.${mangle(type)}.${mangle(pointer.type)}`;
    builder.declarations.add(`declare ${callee}(${operands.map((operand) => operand.type.text).join(", ")})`);
    const call = `${callee}(${operands.map(typed).join(", ")})`;
    if (!reads) return builder.write(`call ${call}`);
    const keywords = flagKeywords(op, builder.someFlags(op, type)).join(" ");
    const loaded = builder.emit(type, `call ${keywords} ${someAttributes(builder, type, 4)}${call}`);
    if (builder.oneIn(2)) return;
    const other = builder.oneIn(2) ? data : builder.value(type);
    builder.instruction({ op: Op.Select, type, operands: [enabled, loaded, other] });
  };
}

export const maskedStatements: Weighted = [
  [5, masked(Op.MaskedLoad)],
  [4, masked(Op.MaskedStore)],
  [10, masked(Op.MaskedGather)],
  [4, masked(Op.MaskedScatter)],
];
