/** Where a table's figures were read, and how far they were checked. */
export interface Provenance {
  /** "owner/name: path" on GitHub, or a web address. The first gave the figures. */
  readonly sources: readonly string[];
  /** Two sources are kept by different people, but may share an origin. */
  readonly checked: "one source" | "two sources" | "sources disagree";
  readonly disagreement?: string;
  /** The retro-clone whose figures these are, where they were not seen in the game itself. */
  readonly clone?: string;
}

export function readIn(...sources: [string, ...string[]]): Provenance {
  const keepers = new Set(sources.map((source) => source.split(": ")[0]));
  return { sources, checked: keepers.size > 1 ? "two sources" : "one source" };
}

export function disputed(disagreement: string, ...sources: [string, string, ...string[]]): Provenance {
  return { sources, checked: "sources disagree", disagreement };
}
