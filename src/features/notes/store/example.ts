import { dayOf } from "#core/text/day.ts";
import { keepOutOfBin, newId } from "#data/index.ts";
import { EXAMPLE_PREFIX, isExample } from "#features/notes/model/example.ts";
import {
  addCharacter,
  addHaul,
  campaigns,
  ledgerOf,
  loadLedger,
  makeAward,
  openCampaignId,
  startSession,
} from "#features/party/index.ts";
import { parseTreasure } from "#formats/treasure/parseTreasure.ts";
import { notes } from "./notes.ts";

// The example lives here because it spans the party and the notes.
const NAME = "Example campaign";
const WEEK_MILLISECONDS = 7 * 24 * 3600 * 1000;

const PARTY = [
  ["The fighter", "Fighting-Man", 10],
  ["The cleric", "Cleric", 5],
  ["The thief", "Thief", 0],
  ["The magic-user", "Magic-User", 0],
] as const;

const GAMES = [
  [2850, "The gatehouse", "Bribed the goblins with cheese, and mapped the **east wing**."],
  [2400, "The flooded crypt", "Lost the mule.\n\nReferee: the ghoul followed them home."],
  [2150, "The bell tower", "- Rang the bell\n- Regretted it\n\nRuling: a wet torch lights on a 1 in 6."],
] as const;

export function hasExample(): boolean {
  return campaigns.rows().some(isExample);
}

/** Adds and opens a campaign with three game sessions, their notes, and a haul still being carried. */
export async function loadExample(): Promise<void> {
  const parent = EXAMPLE_PREFIX + newId();
  await loadLedger(parent);
  openCampaignId.value = campaigns.add({ name: NAME, ruleset: "odnd" }, { id: parent });
  const [employer] = PARTY.map(([name, className, bonusPercent]) =>
    addCharacter(parent, { name, classes: [className], bonusPercent, share: 1 }),
  );
  addCharacter(parent, {
    name: "The torchbearer",
    classes: ["Fighting-Man"],
    bonusPercent: 0,
    share: 0.5,
    employer,
  });
  for (const [index, [xp, title, text]] of GAMES.entries()) {
    const ledger = ledgerOf(parent);
    if (!ledger) return;
    const day = dayOf(new Date(Date.now() - (GAMES.length - index) * WEEK_MILLISECONDS));
    const session = startSession(ledger, day);
    makeAward(ledgerOf(parent) ?? ledger, { xp, label: title, session });
    notes.add({ title, day, text, campaign: parent, session }, { id: `${parent}.${index}` });
  }
  addHaul(parent, {
    label: "The belfry",
    finds: parseTreasure("640 gp, 900 sp, silver chalice worth 250 gp").finds,
  });
}

/** Whether the user has made the example their own, and not just tried an award on it. */
async function isAdopted(campaignId: string): Promise<boolean> {
  const ledger = await loadLedger(campaignId);
  return (
    ledger?.campaign.name !== NAME ||
    ledger.accounts.length > PARTY.length + 1 ||
    ledger.sessions.length > GAMES.length + 1
  );
}

/** Notes that the user wrote meanwhile stay, and only what they changed goes to the bin. Gives the function that undoes it. */
export async function removeExample(): Promise<() => void> {
  await notes.load();
  const [ownCampaigns, ownNotes] = [campaigns.rows().filter(isExample), notes.rows().filter(isExample)];
  const untouched = ownNotes
    .filter((note) => GAMES.some(([, , text]) => text === note.text))
    .map(({ id }) => id);
  for (const { id } of ownCampaigns) if (!(await isAdopted(id))) untouched.push(id);
  const undos = [
    ...ownCampaigns.map(({ id }) => campaigns.remove(id)),
    ...ownNotes.map(({ id }) => notes.remove(id)),
  ];
  keepOutOfBin(untouched);
  return () => {
    for (const undo of undos) undo();
  };
}
