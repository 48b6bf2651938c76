import {
  type Body,
  Flag,
  flagKeywords,
  formatInstruction,
  formatValue,
  isCompareOp,
  isConstantOp,
  isTerminatorOp,
  NodeField,
  Op,
  opName,
  predicateName,
} from "@dagfold/ir";

/** The dataflow graph of one function. It is plain data: it outlives the body, and is its own JSON form. */
export interface Graph {
  /** The function's name, with its `@`. */
  name: string;
  /** Arguments, then instructions in order, then constants. */
  nodes: GraphNode[];
  blocks: GraphBlock[];
}

export interface GraphBlock {
  /** `b0`, `b1`... */
  id: string;
  /** As an operand spells it, like `%entry`. */
  name: string;
  /** The ids of its instructions, in order. */
  nodes: string[];
}

export interface GraphNode {
  /** `t0`, `t1`... for arguments and instructions; `c0`, `c1`... for constants, of which equal ones are one node. */
  id: string;
  /** Its row in the body. Combining keeps rows, so this finds a node again in a later graph. */
  row: number;
  kind: "argument" | "instruction" | "constant";
  /** Like `add`, `umin` or `argument`; for a constant, its kind, like `int` or `global`. */
  op: string;
  type: string;
  /** What is written beside the opcode: flags, `volatile`, a predicate, or the type that a GEP steps over. */
  modifiers: string[];
  /** How an operand spells it, like `%sum` or `-1`. Empty for an instruction with no result. */
  value: string;
  /** An instruction as LLVM IR. */
  text?: string;
  /** The ids of nodes, and for a phi or a terminator also of blocks. */
  operands: string[];
  /** Only on a node whose place among the effects is fixed: the id of the last such node, or else of its block. */
  chain?: string;
}

const ordered = Flag.ReadsMemory | Flag.WritesMemory | Flag.MayNotContinue | Flag.Pinned;

/** The graph of the live nodes of `body`. Debug records are left out. */
export function buildGraph(body: Body): Graph {
  const { types } = body.module;
  const blockRows = body.blocks();
  const ids = new Map<number, string>();
  for (const [index, row] of blockRows.entries()) ids.set(row, `b${index}`);
  for (const [index, row] of [...body.arguments(), ...body.instructions()].entries()) ids.set(row, `t${index}`);

  const describe = (row: number, id: string, kind: GraphNode["kind"]): GraphNode => {
    const type = types.format(body.type(row));
    const value = type === "void" ? "" : formatValue(body, row);
    return { id, row, kind, op: opName(body.op(row)), type, modifiers: [], value, operands: [] };
  };

  const constants = new Map<string, GraphNode>();
  const idOf = (row: number): string => {
    if (!isConstantOp(body.op(row))) return ids.get(row) as string;
    const fresh = describe(row, `c${constants.size}`, "constant");
    const key = `${fresh.type} ${fresh.value}`;
    const constant = constants.get(key) ?? fresh;
    constants.set(key, constant);
    return constant.id;
  };

  const nodes = body.arguments().map((row) => describe(row, idOf(row), "argument"));
  const blocks = blockRows.map((block): GraphBlock => {
    const members: string[] = [];
    let chain = idOf(block);
    for (const row of body.instructions(block)) {
      const node = describe(row, idOf(row), "instruction");
      node.modifiers = modifiersOf(body, row);
      node.text = formatInstruction(body, row);
      node.operands = body.operandsOf(row).map(idOf);
      if (body.flags(row) & ordered || isTerminatorOp(body.op(row))) [node.chain, chain] = [chain, node.id];
      nodes.push(node);
      members.push(node.id);
    }
    return { id: idOf(block), name: formatValue(body, block), nodes: members };
  });
  return { name: `@${body.definition.name}`, nodes: [...nodes, ...constants.values()], blocks };
}

function modifiersOf(body: Body, row: number): string[] {
  const op = body.op(row);
  const flags = body.flags(row);
  const detail = body.field(row, NodeField.A);
  const modifiers = flagKeywords(op, flags);
  if (flags & Flag.Atomic && (op === Op.Load || op === Op.Store)) modifiers.push("atomic");
  if (flags & Flag.Volatile) modifiers.push("volatile");
  if (isCompareOp(op)) modifiers.push(predicateName(op, detail));
  if (op === Op.GetElementPtr || op === Op.Alloca) modifiers.push(body.module.types.format(detail));
  return modifiers;
}
