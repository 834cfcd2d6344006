import { type Paragraph, sentencesOf } from "./blocks.ts";
import { type Locate, referencesIn } from "./references.ts";
import { lineAt, type Room, type RoomKey, type Warning } from "./roomKey.ts";

/** A way out of one room, as that room tells it. Rooms are given by their index. */
export interface Exit {
  from: number;
  to: number;
  secret: boolean;
  oneWay: boolean;
}

export interface Exits {
  exits: Exit[];
  entrances: number[];
  warnings: Warning[];
}

const SECRET = /\b(?:secret|hidden|concealed)\b|\(s\)/i;
const ONE_WAY = /\b(?:one.way|chute|slide|no (?:way back|return))\b/i;
const OUTSIDE = /\b(?:outside|out(?! (?:to|of|into))|surface|entrance|outdoors|wilderness)\b/i;
const WAY_THERE =
  /\b(?:(?:trap)?door(?:way)?|passage(?:way)?|corridor|hallway|tunnel|stair(?:way|case)?|steps|ladder|shaft|chute|slide|ramp|bridge|arch(?:way)?|path|portal|exit|lead|connect)s?\b[^.;]{0,60}\b(?:to|into|with) (?:the [\w' ]{1,30} ?)?[(*]{0,2}$/i;

/** Reads each room's Exits line or, where it has none, phrases such as "a door leads to Area 5". */
export function exitsOf(key: RoomKey, room: Room, locate: Locate): Exits {
  const found: Exits = { exits: [], entrances: [], warnings: [] };
  const add = (to: Room, words: string): void => {
    found.exits.push({
      from: room.index,
      to: to.index,
      secret: SECRET.test(words),
      oneWay: ONE_WAY.test(words),
    });
  };
  const paragraphs = room.blocks.filter(
    (block): block is Paragraph => block.kind !== "table" && block.kind !== "advice",
  );
  const listed = paragraphs.filter((block) => block.kind === "exits");

  for (const { text, start } of listed) {
    for (const { 0: clause, index } of text.matchAll(
      /(?:\([^()]{0,80}\)|\.(?! )|(?<=level \d{1,2}),|,(?= (?:on )?level)|[^,;.])+/gi,
    )) {
      const references = referencesIn(clause, room.level.id, locate, true);
      const titled =
        references.length === 0 &&
        locate(clause.replace(/^.*(?:\bto |:)|\([^(]*|\.$/g, "").trim(), room.level.id);
      if (titled) add(titled, clause);
      else if (references.length === 0 && OUTSIDE.test(clause)) found.entrances.push(room.index);
      references.forEach((reference, at) => {
        // In "door to 2 and secret door to 3", each number has its own words.
        const aside = /^ ?\([^)]{0,80}\)/.exec(clause.slice(reference.end, reference.end + 83))?.[0] ?? "";
        const lead = clause.slice(
          references[at - 1]?.end ?? 0,
          at === references.length - 1 ? undefined : reference.end,
        );
        const words = references.length === 1 ? clause : lead.replace(/^ ?\([^)]*\)/, "") + aside;
        if (reference.room) add(reference.room, words);
        else
          found.warnings.push({
            line: lineAt(key, start + index + reference.start),
            message: `An exit of room ${room.name} leads to ${reference.label}, which is not in the key.`,
          });
      });
    }
  }
  for (const sentence of listed.length > 0 ? [] : paragraphs.flatMap(({ text }) => sentencesOf(text))) {
    let from = 0;
    for (const { start, end, room: to } of referencesIn(sentence, room.level.id, locate)) {
      const lead = sentence.slice(Math.max(from, start - 120), start);
      if (to && WAY_THERE.test(lead)) add(to, lead);
      from = end;
    }
  }
  return found;
}
