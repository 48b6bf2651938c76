export { addParsedName, findParsedName } from "./globals.ts";
export { jobAddress, prepare, reserve } from "./memory.ts";
export { adoptModel, outline } from "./outline.ts";
export { stampBody } from "./statements.ts";
