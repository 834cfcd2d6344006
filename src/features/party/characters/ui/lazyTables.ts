import { lazy } from "#ui/lazy.tsx";

export const ClassFacts = lazy(async () => (await import("./withTables.ts")).ClassFacts);
export const LevelChanges = lazy(async () => (await import("./withTables.ts")).LevelChanges);
export const PartySheet = lazy(async () => (await import("./withTables.ts")).PartySheet);
