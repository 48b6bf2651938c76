export { jobAddress, prepare } from "./memory.ts";
export { outline } from "./outline.ts";
export { readSignature } from "./parameters.ts";
export { stampBody } from "./statements.ts";
