/** A chapter of the System Reference Document 5.1. */
export const srd = (chapter: string): string => `BTMorton/dnd-5e-srd: markdown/${chapter}.md`;
