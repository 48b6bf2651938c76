export { jobAddress, prepare } from "./memory.ts";
export { stampBody } from "./statements.ts";
