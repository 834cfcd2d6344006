import { type Provenance, readIn } from "#core/rulesets/tables/provenance.ts";

/** A chapter of a web edition of the rules. */
export const chapter = (name: string): string => `jmhimara/bfrpg: ${name}.qmd`;

/** A file made from the book’s own PDF. */
export const extract = (path: string): string => `ginstrom/basic-fantasy-rpg-rules-data: ${path}`;

/** Read in the chapter, and again in the book’s text. */
export const inBoth = (name: string): Provenance => readIn(chapter(name), extract("manual/manual.txt"));
