// Random statements in which vectors are cast, stored or carried between blocks.
import { Op, Predicate } from "@dagfold/ir";
import type { FunctionBuilder, Weighted } from "../../../../../verify/testing/generate/builder.ts";
import {
  constantOf,
  integerType,
  type Operand,
  pointerType,
  splatOf,
  type Type,
  typed,
  typeOf,
} from "../../../../../verify/testing/generate/types.ts";
import { broadcast } from "../../../../../verify/testing/generate/vector_statements.ts";

import { extract, insert, shuffle } from "./instructions.ts";

function shuffleBetweenBitcasts(builder: FunctionBuilder): void {
  const { random } = builder;
  const [bits, total] = [random.pick([2, 4, 8]), random.pick([4, 6, 8])];
  const someShape = () => {
    const lanes = random.pick([1, 2, 3, 4, 6, 8].filter((count) => total % count === 0));
    return integerType((bits * total) / lanes, lanes);
  };
  const cast = (value: Operand, type: Type) => builder.instruction({ op: Op.BitCast, type, operands: [value] });
  let value = builder.value(builder.oneIn(4) ? integerType(bits * total) : someShape(), 8);
  for (let count = 1 + random.below(3); count > 0; count--) {
    value = cast(value, someShape());
    const { lanes } = value.type;
    const [start, run] = [random.below(2 * lanes), random.pick([1, 2, 4])];
    const entry = (lane: number) => String((lane + run * start) % (2 * lanes));
    const mask = constantOf(integerType(32, lanes), (lane) =>
      builder.oneIn(8) ? random.pick(["poison", "undef"]) : entry(lane),
    );
    value = shuffle(builder, [value, builder.oneIn(2) ? value : cast(builder.value(someShape()), value.type)], mask);
  }
  if (builder.oneIn(3)) extract(builder, value, random.below(value.type.lanes));
  else cast(value, builder.oneIn(4) ? integerType(bits * total) : someShape());
}

function insertsOfBits(builder: FunctionBuilder): void {
  const whole = builder.variable(integerType(16));
  const isReversed = builder.oneIn(2);
  let vector = builder.value(integerType(8, 2), 2);
  for (const lane of [0, 1]) {
    const amount = splatOf(whole.type, 8 * (isReversed ? 1 - lane : lane));
    const shifted = builder.instruction({ op: Op.LShr, type: whole.type, operands: [whole, amount] });
    vector = insert(
      builder,
      [vector, builder.instruction({ op: Op.Trunc, type: integerType(8), operands: [shifted] })],
      lane,
    );
  }
}

function maskedAccess(builder: FunctionBuilder): void {
  const type = integerType(8, builder.someType("any", true).lanes);
  const maskType = integerType(1, type.lanes);
  const mask = builder.oneIn(2) ? builder.variable(maskType) : constantOf(maskType, () => String(!builder.oneIn(3)));
  const address = builder.parameter(pointerType());
  if (builder.oneIn(3)) {
    const addresses = broadcast(builder, address, type.lanes);
    const name = `@llvm.masked.scatter.v${type.lanes}i8.v${type.lanes}p0`;
    builder.declarations.add(`declare void ${name}(${type.text}, ${addresses.type.text}, ${maskType.text})`);
    builder.write(
      `call void ${name}(${typed(builder.value(type))}, ${addresses.type.text} align 1 ${addresses.text}, ${typed(mask)})`,
    );
    return;
  }
  const name = `@llvm.masked.load.v${type.lanes}i8.p0`;
  builder.declarations.add(`declare ${type.text} ${name}(ptr, ${maskType.text}, ${type.text})`);
  const other = builder.value(type);
  const narrower = () =>
    builder.instruction({ op: Op.And, type: maskType, operands: [mask, builder.variable(maskType)] });
  const enabled = builder.oneIn(3) ? narrower() : mask;
  const loaded = builder.emit(
    type,
    `call ${type.text} ${name}(ptr align 1 ${address.text}, ${typed(enabled)}, ${typed(builder.oneIn(3) ? other : builder.value(type, 2))})`,
  );
  const inverse = () => builder.instruction({ op: Op.Xor, type: maskType, operands: [mask, splatOf(maskType, 1)] });
  const arms = builder.oneIn(2) ? [loaded, other] : [other, loaded];
  builder.instruction({ op: Op.Select, type, operands: [builder.oneIn(2) ? mask : inverse(), ...arms] });
}

function packedVector(builder: FunctionBuilder): void {
  const { random } = builder;
  const type = integerType(random.pick([1, 8]), random.pick([2, 3, 4]));
  const value = builder.variable(type);
  const reversal = constantOf(integerType(32, type.lanes), (lane) =>
    builder.oneIn(8) ? "poison" : String(type.lanes - 1 - lane),
  );
  const vector = random.pick([
    () => shuffle(builder, [value], reversal),
    () => builder.instruction({ op: Op.Xor, type, operands: [value, splatOf(type, -1)] }),
    () =>
      builder.instruction({ op: random.pick([Op.ZExt, Op.SExt]), type: integerType(9, type.lanes), operands: [value] }),
  ])();
  const whole = integerType(vector.type.lane.bits * type.lanes);
  const packed = builder.instruction({ op: Op.BitCast, type: whole, operands: [vector] });
  const operands = [packed, splatOf(whole, random.pick([0, 0, 1, -1]))];
  builder.instruction({
    op: Op.ICmp,
    type: integerType(1),
    operands,
    predicate: random.pick([Predicate.Eq, Predicate.Ne]),
  });
}

function accessOfLanes(builder: FunctionBuilder): void {
  const { random } = builder;
  const type = integerType(random.pick([4, 8, 16, 24]), random.pick([2, 3, 4]));
  const address = builder.variable(pointerType());
  const store = (value: Operand) => builder.write(`store ${typed(value)}, ${typed(address)}, align 1`);
  const pack = (value: Operand) =>
    builder.instruction({ op: Op.BitCast, type: integerType(type.lane.bits * type.lanes), operands: [value] });
  const load = () => builder.emit(type, `load ${type.text}, ${typed(address)}, align 1`);
  random.pick([
    () => pack(load()),
    () => extract(builder, load(), random.below(type.lanes)),
    () => store(pack(builder.variable(type))),
    () => {
      const changed = insert(builder, [load(), builder.variable(typeOf(type.lane))], random.below(type.lanes));
      if (builder.oneIn(3)) store(builder.constant(type));
      store(changed);
    },
  ])();
}

function loopOfOneLane(builder: FunctionBuilder): void {
  const type = builder.someType("integer", true);
  const [start, increment] = [builder.value(type, 2), builder.value(type, 2)];
  const [entry, loop, exit] = [builder.block, builder.freshName("loop"), builder.freshName("exit")];
  const [next, count] = [`%${loop}.next`, `%${loop}.count`];
  builder.write(`br label %${loop}`);
  builder.startBlock(loop);
  const round = builder.define(`phi i8 [ 0, %${entry} ], [ ${count}, %${loop} ]`);
  const carried = {
    type,
    text: builder.define(`phi ${type.text} [ ${start.text}, %${entry} ], [ ${next}, %${loop} ]`),
  };
  builder.observe(extract(builder, carried, builder.random.below(type.lanes)));
  builder.define(
    `${builder.random.pick(["add nsw", "sub", "mul", "udiv"])} ${typed(carried)}, ${increment.text}`,
    next,
  );
  builder.define(`add i8 ${round}, 1`, count);
  builder.write(`br i1 ${builder.define(`icmp ult i8 ${count}, 3`)}, label %${loop}, label %${exit}`);
  builder.startBlock(exit);
}

function phiOfVectors(builder: FunctionBuilder): void {
  const type = builder.someType("any", true);
  const [first, second] = [builder.variable(type), builder.value(type, 2)];
  const [entry, side, join] = [builder.block, builder.freshName("side"), builder.freshName("join")];
  builder.write(`br ${typed(builder.variable(integerType(1)))}, label %${side}, label %${join}`);
  builder.startBlock(side);
  builder.write(`br label %${join}`);
  builder.startBlock(join);
  builder.emit(type, `phi ${type.text} [ ${first.text}, %${entry} ], [ ${second.text}, %${side} ]`);
}

export const storageStatements: Weighted = [
  [14, shuffleBetweenBitcasts],
  [2, insertsOfBits],
  [8, maskedAccess],
  [6, packedVector],
  [8, accessOfLanes],
  [4, loopOfOneLane],
  [4, phiOfVectors],
];
