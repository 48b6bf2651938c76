// The parts of which the random statements are made.
import { Op, Predicate } from "@dagfold/ir";
import type { FunctionBuilder } from "../../../../../verify/testing/generate/builder.ts";
import {
  constantOf,
  integerType,
  type Operand,
  splatOf,
  type Type,
  typeOf,
} from "../../../../../verify/testing/generate/types.ts";

const INTEGER_OPS = [
  Op.Add,
  Op.Sub,
  Op.Mul,
  Op.UDiv,
  Op.SDiv,
  Op.URem,
  Op.SRem,
  Op.Shl,
  Op.LShr,
  Op.AShr,
  Op.And,
  Op.Or,
  Op.Xor,
  Op.UMin,
  Op.SMax,
  Op.UAddSat,
];
const FLOAT_OPS = [Op.FAdd, Op.FSub, Op.FMul, Op.FDiv];

export function someMask(
  builder: FunctionBuilder,
  { lanes }: Type,
  { sources = 1, holes = ["poison", "undef"] } = {},
): Operand {
  const { random } = builder;
  const start = random.below(lanes);
  const pick = random.pick<(lane: number) => number>([
    () => random.below(sources * lanes),
    () => start,
    (lane) => (lane + start) % lanes,
    (lane) => (lane % lanes) + lanes * random.below(sources),
  ]);
  const hole = builder.oneIn(3) ? random.pick(holes) : undefined;
  const length = random.pick([lanes, lanes, lanes, Math.ceil(lanes / 2), Math.min(2 * lanes, 16)]);
  return constantOf(integerType(32, length), (lane) => (hole && builder.oneIn(3) ? hole : String(pick(lane))));
}

export function shuffle(builder: FunctionBuilder, [first, second]: Operand[], mask: Operand): Operand {
  const operands = [first, second ?? { type: first.type, text: builder.oneIn(4) ? "undef" : "poison" }, mask];
  return builder.instruction({ op: Op.ShuffleVector, type: typeOf(first.type.lane, mask.type.lanes), operands });
}

export function extract(builder: FunctionBuilder, vector: Operand, lane: number): Operand {
  const operands = [vector, splatOf(integerType(32), lane)];
  return builder.instruction({ op: Op.ExtractElement, type: typeOf(vector.type.lane), operands });
}

export function insert(builder: FunctionBuilder, [vector, scalar]: Operand[], lane: number): Operand {
  return builder.instruction({
    op: Op.InsertElement,
    type: vector.type,
    operands: [vector, scalar, splatOf(integerType(32), lane)],
  });
}

/** Picks one lane-wise operation, which can then be applied several times. */
export function someOperation(builder: FunctionBuilder, { lane }: Type): (left: Operand, right: Operand) => Operand {
  const kind = builder.random.below(8);
  const op = builder.random.pick(lane.float ? FLOAT_OPS : INTEGER_OPS);
  const overflow = builder.random.pick([Op.UAddWithOverflow, Op.USubWithOverflow, Op.SMulWithOverflow]);
  const members = builder.random.pick([[0], [1], [1, 0]]);
  const predicate = builder.random.pick([Predicate.Eq, Predicate.Ult, Predicate.Ugt]);
  return (left, right) => {
    const { lanes } = left.type;
    const operands = [left, right];
    if (kind === 0) {
      return builder.instruction({
        op: lane.float ? Op.FCmp : Op.ICmp,
        type: integerType(1, lanes),
        operands,
        predicate,
      });
    }
    if (kind === 1) {
      const condition = builder.value(integerType(1, builder.oneIn(2) ? lanes : 0));
      return builder.instruction({ op: Op.Select, type: left.type, operands: [condition, ...operands] });
    }
    if (kind === 3 && !lane.float)
      return builder.pair(overflow, { operands, second: integerType(1, lanes), members })[0];
    if (kind > 2 || lane.float) return builder.instruction({ op, type: left.type, operands });
    return builder.instruction({ op: Op.SExt, type: integerType(2 * lane.bits, lanes), operands: [left] });
  };
}
