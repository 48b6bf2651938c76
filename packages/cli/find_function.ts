import type { FunctionDefinition, Module } from "@dagfold/ir";
import { CommandError } from "./command.ts";

const namesListed = 10;

/** The definition that `--function` names, with or without its `@`. */
export function findFunction({ functions, fileName }: Module, name: string): FunctionDefinition {
  const found =
    functions.find((definition) => definition.name === name) ??
    functions.find((definition) => `@${definition.name}` === name);
  if (found) return found;
  const names = functions.slice(0, namesListed).map((definition) => definition.name);
  if (functions.length > namesListed) names.push(`and ${functions.length - namesListed} more`);
  throw new CommandError(`${fileName} does not define '${name}'; it defines ${names.join(", ") || "no function"}`);
}

/** The function that `--function` names, or without it all of them. */
export function chooseFunctions(module: Module, name: string | undefined): readonly FunctionDefinition[] {
  return name === undefined ? module.functions : [findFunction(module, name)];
}
