// What the host calls to describe targets and to list instructions.
export { combine } from "./mod.ts";
