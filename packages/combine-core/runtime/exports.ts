import type { Address, EngineExports } from "@dagfold/ir";
import type { PassKind, Phase } from "./protocol.ts";

/** What assembly/mod.ts exports, but for the questions in queries/. Booleans come back as numbers. */
export interface CoreExports extends EngineExports {
  resetModule(): void;
  combineCount(): number;
  combineName(id: number): Address;
  combineSummary(id: number): Address;

  /** These two give room for `length` words, which the host fills. */
  addRuleTable(length: number, firstId: number): Address;
  allocateTable(length: number): Address;
  trustRules(firstId: number, endId: number): void;
  addTarget(description: Address, rules: Address, firstRuleId: number): number;
  selectTarget(target: number): void;
  addPass(pass: PassKind): void;
  assumeRelease(release: number): void;
  limitFuel(rewrites: number): void;
  configureScalarizer(loadsAndStores: boolean, variableIndices: boolean, minimumBits: number): void;
  setTracing(isOn: boolean): void;
  watchFunctions(): void;
  wantRemarks(): void;
  metadataStart(number: number): number;
  timePhases(): void;

  /** These three give a `TextBuffer`. */
  combineStretch(from: number, to: number): Address;
  combineDefinition(index: number): Address;
  stretchDeclarations(): Address;

  /** These work on rows that the host has copied in. */
  findEdges(): void;
  findDominators(): void;
  runPasses(): number;
  loadFunction(): void;
  beginQueries(): void;
  listInstructions(): Address;

  startClock(): void;
  endPhase(phase: Phase): void;
  functionsSeen(): number;
  functionsChanged(): number;
  millisecondsIn(phase: Phase): number;
  /** A `List`. */
  hitCounts(): Address;
}
