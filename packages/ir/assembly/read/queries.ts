// Answers to questions about what is not in the rows.

import { isIntrinsicOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { current } from "../model/function.ts";
import { globals } from "../model/module.ts";
import { Node, nodes, opOf } from "../model/rows.ts";
import { AttributeBit } from "./attribute_table.ts";
import {
  Attachment,
  AttributeSpan,
  attachedText,
  attachmentsOf,
  CallText,
  functionAttributesAt,
  readCallText,
} from "./instruction_text.ts";

function textsOf(spans: AttributeSpan[]): string[] {
  const texts: string[] = [];
  for (let index = 0; index < spans.length; index++) texts.push(spans[index].text);
  return texts;
}

/** The calling convention, and then the attributes of the function, of its result and of each parameter. */
export function attributeLists(call: CallText): string[][] {
  const lists = [
    [call.callingConvention.text],
    textsOf(functionAttributesAt(call.function.start)),
    textsOf(call.result),
  ];
  for (let index = 0; index < call.parameters.length; index++) lists.push(textsOf(call.parameters[index]));
  return lists;
}

/** Whether the instruction `first` can stand for `second` with its attributes and metadata as they are. */
export function promisesNoMore(first: Node, second: Node): bool {
  const op = opOf(first);
  // A coroutine can resume on another thread, where a call that reads no memory gives another result.
  if (op === Op.Call && globals.at(current.global).functionBits & AttributeBit.Coroutine) return false;
  if ((op === Op.Call || isIntrinsicOp(op)) && !hasSameAttributes(first, second)) return false;
  const promises = attachmentsOf(first);
  const others = attachmentsOf(second);
  for (let index = 0; index < promises.length; index++) {
    if (promises[index].kind !== "dbg" && !isAmong(promises[index], others)) return false;
  }
  return true;
}

function hasSameAttributes(first: Node, second: Node): bool {
  const isFirstNew = nodes.at(first).textEnd === 0;
  const isSecondNew = nodes.at(second).textEnd === 0;
  if (isFirstNew || isSecondNew) return isFirstNew && isSecondNew;
  const left = attributeLists(readCallText(first));
  const right = attributeLists(readCallText(second));
  if (left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++) if (left[index].join(" ") !== right[index].join(" ")) return false;
  return true;
}

function isAmong(attachment: Attachment, others: Attachment[]): bool {
  let index = others.length - 1;
  while (index >= 0 && others[index].kind !== attachment.kind) index--;
  return (
    index >= 0 && (others[index].text === attachment.text || attachedText(others[index]) === attachedText(attachment))
  );
}
