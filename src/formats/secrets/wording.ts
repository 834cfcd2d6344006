const pattern = (source: string, flags = "iu"): RegExp => new RegExp(source, flags);
const either = (...sources: string[]): string => `(?:${sources.join("|")})`;

/** "GM", "Dungeon Master": words that mean nobody else. */
const REFEREE = either("[gd]m", String.raw`[gd]\.m\.`, "referee", "(?:game|dungeon) ?master");
/** "Judge", "Keeper": the referee in some games, and a person in the story in others. */
const REFEREE_OR_CHARACTER = either(REFEREE, "ref", "judge", "keeper", "warden");
const OWNED = "(?:['’]s|s)?";
/** The "notes" of "GM notes" and "Private notes". */
const MATTER = either(
  "notes?",
  "secrets?",
  "prep",
  "info(?:rmation)?",
  "stuff",
  "plans?",
  "section",
  "reminders?",
  "thoughts",
);
/** "GM only", "DM's eyes only", "Referee's notes". */
const REFEREES_OWN = `${REFEREE_OR_CHARACTER}${OWNED}[ _-]?${either("(?:eyes[ -])?only", "eyes", MATTER)}`;
/** "Secrets", "Spoiler", "Private notes", "Top secret". */
const SECRET = `${either("(?:top )?secrets?", "spoilers?", "private", "hidden", "confidential")}(?: ${MATTER})?`;
const PLAYERS = "(?:the |my )?(?:players|party|pcs)";
/** "Do not share", "Not for players", "Unknown to the party", "The players don't know". */
const WARNING = either(
  `(?:do not|don['’]?t|never) ${either(`tell ${PLAYERS}`, "(?:share|reveal|publish)(?= *(?:$|[^\\w ]|yet|this|with the players))")}`,
  `(?:not for|hidden from|unknown to|unbeknownst to) ${PLAYERS}`,
  "players,? (?:keep out|stop reading|(?:do not|don['’]?t|must not) (?:yet )?(?:know|read|see))",
  "notes? to (?:my)?self",
  "behind the (?:screen|scenes)",
);
const LOCK = "[🔒🔐🤫]";
const WORD_START = String.raw`(?<![\p{L}\d])`;
const WORD_END = String.raw`(?![\p{L}\d])`;
/** The end of emphasis, between a label's words and its colon, or after that. */
const EMPHASIS = "[*_]{0,3}";

const SECRET_HEADINGS = [
  pattern(`^(?:for )?(?:the |my )?${either(REFEREE_OR_CHARACTER.replace("|keeper|warden", ""), SECRET)}$`),
  pattern(`^${REFEREE}${OWNED}${WORD_END}`),
  pattern(`^(?:secrets|spoilers|prep)${WORD_END}|${WORD_START}(?:prep|secrets)$`),
  pattern(
    `${WORD_START}${either(REFEREES_OWN, `(?:for|to) (?:the )?${REFEREE}`, WARNING, `(?:private|secret|hidden) ${MATTER}`)}${WORD_END}`,
  ),
];

/** "The judge" heads a section on a character, and "Judge" one for the referee. */
const CHARACTER_HEADING = /^the (?:judge|secret)$/i;

/** Whether a heading says that what follows is for the referee. */
export function isSecretHeading(heading: string): boolean {
  const head = heading.slice(0, 200);
  const words = head
    .replace(/<\/?\w+>/g, "")
    .replace(/[^\p{L}\d'’.-]+/gu, " ")
    .replace(/^[\d\s.'’-]+|[\s.'’-]+$/g, "");
  if (CHARACTER_HEADING.test(words)) return false;
  return findTag(head) !== null || SECRET_HEADINGS.some((secret) => secret.test(words));
}

/** "GM:", "**Referee only:**", "DM note –", "Secrets (do not share):". */
const LABEL = pattern(
  WORD_START +
    either(
      `${either(REFEREES_OWN, `(?<referee>${REFEREE_OR_CHARACTER})`, `(?<secret>${SECRET})`)}(?: \\([^()]{0,40}\\))?${EMPHASIS} ?:${EMPHASIS}`,
      `${either(REFEREES_OWN, `(?<=^[ >*_+-]{0,12})${either(REFEREE, "secrets?")}`)}${EMPHASIS} ?[–—-]{1,2} `,
      `(?<=^[ >*_+-]{0,12})${REFEREES_OWN}${WORD_END}(?:[^:.]{0,40}:)?${EMPHASIS}`,
    ),
  "giu",
);
/** What stands before a label that opens a line, a sentence or a bracket. One word may: "Big secret:". */
const AT_AN_OPENING = /(?:^|[.!?;:([|–—])[^\p{L}]*(?:\p{L}+ )?$/u;
const AFTER_AN_ARTICLE = /(?<!\b(?:for|to) )\b(?:the|a|our|their) $/i;
const IS_REFEREE = pattern(`^${REFEREE}$`);

export interface Label {
  start: number;
  end: number;
  /** The referee's title alone, which may be followed by a name and not by a secret. */
  isTitle: boolean;
}

/** The labels in a line that make what follows a secret. "They learned the secret: it opens" has none. */
export function labelsIn(line: string): Label[] {
  return [...line.matchAll(LABEL)].flatMap(({ 0: label, index, groups: { referee, secret } = {} }) => {
    const before = line.slice(Math.max(0, index - 40), index);
    const opens = AT_AN_OPENING.test(index > 40 ? `a a ${before}` : before);
    if (secret && !opens && secret !== secret.toUpperCase()) return [];
    if (referee && (AFTER_AN_ARTICLE.test(before) || !(opens || IS_REFEREE.test(referee)))) return [];
    return [{ start: index, end: index + label.length, isTitle: referee !== undefined }];
  });
}

/** "(GM only)", "[GM]", "[!secret]", "#gm-only", a padlock, or a warning. */
const TAG = pattern(
  either(
    String.raw`[([]!?(?:for (?:the )?)?${either(REFEREES_OWN, `(?<referee>${REFEREE_OR_CHARACTER})`, SECRET)}[)\]](?!\()`,
    `(?<!\\S)#${either(REFEREES_OWN, REFEREE, "secrets?", "spoilers?", "private")}${WORD_END}`,
    `${WORD_START}${either(`${REFEREE}${OWNED}[ -](?:eyes )?only(?= *(?:$|[^\\w ]))`, WARNING)}${WORD_END}`,
    LOCK,
  ),
  "giu",
);
/** "Sam " in "Present: Sam (GM), Ada". */
const NAME_BEFORE = /(?:^|[,:;&]|\band)[\s*_>+-]*(?:\p{Lu}[\p{L}'’.-]* ){1,3}$/u;

/** The first tag in a line, which marks the whole of what it stands in or after. */
export function findTag(line: string): { start: number; end: number } | null {
  for (const { 0: tag, index, groups } of line.matchAll(TAG)) {
    const isCredit =
      groups?.referee && tag.startsWith("(") && NAME_BEFORE.test(line.slice(Math.max(0, index - 80), index));
    if (!isCredit) return { start: index, end: index + tag.length };
  }
  return null;
}

/** "Sam", "Sam O'Neil", "@sam". */
const NAME = String.raw`(?:@\w+|\p{Lu}[\p{L}'’.-]*(?: \p{Lu}[\p{L}'’-]*\.?){0,2})`;
/** "Players:", "**Date:**". */
const FIELD = String.raw`[\s*_>#+-]*(?:[Pp]layers?|PLAYERS|[Pp]resent|[Pp]arty|PCs|[Cc]haracters|[Aa]ttend\w+|[Cc]ast|[Dd]ate|[Ss]ystem)${EMPHASIS} ?(?::|$)`;
const NAME_ALONE = pattern(String.raw`^\s*(?:${NAME}|\w+)[\s*_]*(?:$|[.,;|·–—-]${FIELD})`, "u");
/** "Ada, Bram and Cy", "- Ada (fighter)". */
const NAMES = pattern(String.raw`^[\s*>+-]*${NAME}(?: \([^()]*\)|(?:,| and| &)+ ${NAME})+\s*$`, "u");
const FIELD_LINE = pattern(`^${FIELD}`, "u");

/** Whether what follows "GM:" is who ran the game: a name alone, with the players' names or the date beside it. */
export function isCredit(rest: string, lineAbove: string, lineBelow: string): boolean {
  const name = NAME_ALONE.exec(rest.slice(0, 200))?.[0];
  if (!name) return false;
  const [above, below] = [lineAbove.slice(0, 200), lineBelow.slice(0, 200)];
  return (
    name.length < rest.length ||
    (FIELD_LINE.test(above) && /^\s*\p{Lu}/u.test(name)) ||
    FIELD_LINE.test(below) ||
    NAMES.test(below)
  );
}
