export { type DiscoverOptions, type Discovery, type DiscoveryProgress, discover, type NewRule } from "./discover.ts";
export { type Example, type FoundRule, formatFoundRules } from "./found_rule.ts";
export type { Source } from "./run.ts";
