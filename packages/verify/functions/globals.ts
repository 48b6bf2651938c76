// Which globals the model covers.
import type { Global, Module } from "@dagfold/ir";
import { NotModelled } from "../semantics/lane.ts";
import { remembered } from "../smt/remembered.ts";
import { propertiesOf } from "./module_text.ts";

/** The model reads what these mean from `Global`, or they concern only the linker and the debugger. */
const KNOWN_PROPERTIES = new Set(
  `private internal external available_externally linkonce linkonce_odr weak weak_odr common appending dso_local
   dso_preemptable default hidden protected dllimport dllexport unnamed_addr local_unnamed_addr addrspace
   externally_initialized align section partition comdat code_model no_sanitize_address no_sanitize_hwaddress
   sanitize_address_dyninit !dbg !prof !type !kcfi_type !vcall_visibility !section_prefix !annotation`.split(/\s+/),
);

const propertiesIn = remembered((module: Module) => remembered((global: Global) => propertiesOf(module, global)));

/** Both functions know a global by its name, which `@0` and `@"0"` would share. */
export function nameOfGlobal(module: Module, { name, index }: Global): string {
  if (module.globalNamed(name)?.index !== index) throw new NotModelled(`two globals named @${name}`);
  return `@${name}`;
}

/** Throws unless the global is an object at one address that is not null. Tells whether another may overlap it. */
export function inspectGlobal(module: Module, global: Global): { isMergeable: boolean } {
  const { name, kind, isExternWeak, isThreadLocal, isConstant } = global;
  if ((kind !== "variable" && kind !== "function") || isExternWeak || isThreadLocal) {
    throw new NotModelled(`@${name}, whose address is not fixed`);
  }
  const properties = propertiesIn(module)(global);
  const unknown = properties.find((property) => !KNOWN_PROPERTIES.has(property));
  if (unknown) throw new NotModelled(`${unknown} on @${name}`);
  return { isMergeable: isConstant && properties.some((property) => property.endsWith("unnamed_addr")) };
}
