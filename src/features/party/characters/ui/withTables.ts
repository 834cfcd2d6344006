// All that needs the referee's tables, as one chunk. Import it through lazyTables.ts, so that XP does without them.
export { ClassFacts } from "./ClassFacts.tsx";
export { LevelChanges } from "./LevelChanges.tsx";
export { PartySheet } from "./PartySheet.tsx";
