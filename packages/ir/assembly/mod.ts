export { jobAddress, prepare } from "./memory.ts";
export { outline } from "./outline.ts";
export { stampBody } from "./statements.ts";
