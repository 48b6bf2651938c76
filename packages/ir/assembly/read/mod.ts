export { addParsedName, adoptTables, findParsedName } from "./globals.ts";
export { jobAddress, prepare, reserve, tablesEnd } from "./memory.ts";
export { adoptModel, outline } from "./outline.ts";
export { packBodies } from "./pack.ts";
export { stampBody } from "./statements.ts";
