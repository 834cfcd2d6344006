import { runToEnd } from "#core/tasks/pausableWork.ts";
import { parseTreasure } from "#formats/treasure/parseTreasure.ts";
import {
  checkPresence,
  checkValue,
  demand,
  NOTHING_DOUBLED,
  NOTHING_LOST,
  WHOLE_VALUES,
} from "#tests/unit/laws/history/laws.ts";
import { awardsIn, deleteSession, ledgerNamed, sessionsIn, startSoloCampaign } from "./awards.ts";
import { deletion, takingBack } from "./devices.ts";

const NAME = "Loot";
const ROOMS = [1, 2];
const IDOL_GP = 50;

// A haul is known by its number, which fixes its coins. Those of the rooms come first.
const coinsOf = (haul) => 1000 * Number(haul.match(/\d+/)[0]);
const treasureOf = (haul) => `${coinsOf(haul)} gp, a jade idol worth ${IDOL_GP} gp`;
const KEY = ROOMS.map((room) => `## ${room}. Vault\n\nA chest holds ${treasureOf(`haul ${room}`)}.\n`).join(
  "\n",
);
const thingOf = ({ label }) => `haul ${label.match(/\d+/)[0]}`;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function markedKeyIn(app) {
  const adventure = app.adventures.rows().find(({ name }) => name === NAME);
  return adventure && app.loadedMarkedKey(adventure, runToEnd(app.contentsOf(adventure)).value);
}

function lootIn(app) {
  const ledger = ledgerNamed(app, NAME);
  return ledger && app.lootOf(ledger.campaign.id);
}

export const loot = {
  name: "loot",
  weights: { giveRoom: 3, bringHome: 4, sell: 3 },
  prepare({ app, unique }) {
    startSoloCampaign(app, NAME);
    app.addAdventure(NAME, KEY);
    for (const _ of ROOMS) unique("haul");
  },
  view(app) {
    const [ledger, loot] = [ledgerNamed(app, NAME), lootIn(app)];
    return {
      looted: markedKeyIn(app)?.rooms.map(({ mark }) => mark?.looted),
      xp: ledger?.standings[0].xp,
      purse: loot?.purse.gp ?? 0,
      sessions: sessionsIn(ledger),
      homecomings: awardsIn(ledger).map(({ id }) => id),
      hauls: loot?.hauls.map((haul) => ({
        id: haul.id,
        thing: thingOf(haul),
        place: haul.place,
        items: haul.items.map(({ id, fate, soldFor }) => ({
          id,
          sale: fate === "sold" ? soldFor.gp : undefined,
        })),
      })),
    };
  },
  actions: {
    addHaul({ app, unique }) {
      const label = `haul ${unique("haul")}`;
      const { finds } = parseTreasure(treasureOf(label));
      const undo = app.addHaul(ledgerNamed(app, NAME).campaign.id, { label, finds }).value;
      const { id } = lootIn(app).hauls.find((haul) => haul.label === label);
      return { says: `adds ${label}`, makes: [label], undo: takingBack(label, id, undo) };
    },
    giveRoom({ app, random }) {
      const { id } = ledgerNamed(app, NAME).campaign;
      const index = random.below(ROOMS.length);
      app.openCampaignId.value = id;
      app.markRoom(markedKeyIn(app), markedKeyIn(app).rooms[index], { looted: true });
      const waiting = app.waitingRooms(markedKeyIn(app)).filter((room) => room.index === index);
      app.giveLootToParty(id, markedKeyIn(app), waiting);
      const haul = `haul ${ROOMS[index]}`;
      return waiting.length > 0
        ? { says: `gives the room of ${haul}`, makes: [haul] }
        : { says: `loots the room of ${haul}` };
    },
    bringHome({ app, device, view, random, unique }) {
      const hauls = lootIn(app).hauls.filter(({ place }) => place === "carried" && !random.oneIn(3));
      if (hauls.length === 0) return;
      const [ledger, thing] = [ledgerNamed(app, NAME), `homecoming ${unique("homecoming")}`];
      const undo = app.bringHome(ledger, hauls, [ledger.characters[0].id]).value;
      const { id } = awardsIn(ledgerNamed(app, NAME)).find(({ id }) => !view.homecomings.includes(id));
      return {
        says: `brings home ${hauls.map(thingOf)} as ${thing}`,
        makes: [thing],
        sets: { [thing]: { owner: `session ${NAME} ${device.today()}` } },
        homecoming: { id, thing, hauls: hauls.map(thingOf) },
        undo: takingBack(thing, id, undo),
      };
    },
    sell({ app, view, random, unique }) {
      const haul = random.pick(view.hauls);
      if (!haul) return;
      const sale = unique("sale");
      app.lootItems.update(haul.items[0].id, { fate: "sold", soldFor: { gp: sale } });
      return { says: `sells the idol of ${haul.thing} for ${sale}`, sets: { [haul.thing]: { sale } } };
    },
    deleteHaul({ app, view, random }) {
      const haul = random.pick(view.hauls);
      return haul && deletion(haul.thing, haul.id, app.hauls.remove(haul.id));
    },
    deleteSession({ app, view, random }) {
      const session = random.pick(view.sessions);
      return session && deleteSession(app, NAME, session);
    },
  },
  check({ xp, purse, hauls, homecomings }, oracle) {
    checkPresence(
      oracle,
      "haul",
      hauls.map(({ thing }) => thing),
      ["sale"],
    );
    for (const { thing, items } of hauls) {
      demand(
        items.length > 1 ? NOTHING_DOUBLED : NOTHING_LOST,
        items.length === 1,
        `${thing} has ${items.length} idols`,
      );
      checkValue(oracle, thing, "sale", items[0].sale);
    }
    const coins = sum(hauls.map(({ thing, items }) => coinsOf(thing) + (items[0].sale ?? 0)));
    demand(WHOLE_VALUES, purse === coins, `hauls and sales of ${coins} gp make a purse of ${purse}`);

    const made = oracle.acts.flatMap(({ homecoming }) => homecoming ?? []);
    const standing = made.filter(({ id }) => homecomings.includes(id));
    checkPresence(
      oracle,
      "homecoming",
      standing.map(({ thing }) => thing),
    );
    const paid = new Set(standing.flatMap(({ hauls }) => hauls));
    const due = sum([...paid].map((haul) => coinsOf(haul) + IDOL_GP));
    demand(xp > due ? NOTHING_DOUBLED : NOTHING_LOST, xp === due, `${[...paid]} paid ${xp} XP, not ${due}`);
    for (const { thing, place } of hauls)
      demand(WHOLE_VALUES, (place === "home") === paid.has(thing), `${thing} is ${place}, against its XP`);
  },
};
