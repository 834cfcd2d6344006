/** A page of the system reference document. */
export const srd = (page: string): string => `mmacy/osrlib-python: srd/${page}.md`;

/** A chapter of a separately kept digest of the same rules. */
export const digest = (chapter: string): string =>
  `gglessner/BXish: .cursor/skills/bx-dungeon-master/${chapter}.md`;
