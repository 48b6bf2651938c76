// What the host calls to ask about a value.
export { resetFacts } from "./mod.ts";
