import { rollsBetween } from "#features/dice/rolls/model/storedRolls.ts";
import {
  checkPresence,
  checkValue,
  demand,
  NOTHING_DOUBLED,
  NOTHING_LOST,
  REMOVALS_HOLD,
} from "#tests/unit/laws/history/laws.ts";
import { deletion } from "./devices.ts";

// No face of these d100s is tapped twice in a history, so a face tells which roll it is.
const REMOVED = 0;
const NAMES = ["die red", "die blue", "die green"];

function rollShowing(face, { acts }) {
  const sets = acts.flatMap(({ sets = {} }) => Object.entries(sets));
  return sets.find(([thing, aspects]) => thing.startsWith("roll ") && aspects.face === face)?.[0];
}

const setting = (rolls, aspects) => Object.fromEntries(rolls.map((roll) => [roll, aspects]));

function tap(app, die, faces) {
  app.openDie(app.dice.get(die.id));
  for (const face of faces) app.recordRoll(face);
  return {
    says: `taps ${faces} on ${die.name}`,
    makes: faces.map((face) => `roll ${face}`),
    sets: Object.fromEntries(faces.map((face) => [`roll ${face}`, { face, owner: die.name }])),
  };
}

/** A run of up to `most` rolls in some series, as the history sheet would offer them. */
function pickRolls({ app, view, random, oracle }, most) {
  const filled = view.flatMap((die) =>
    die.series.filter(({ faces }) => faces.length > 0).map((series) => ({ die, series })),
  );
  const { die, series } = random.pick(filled) ?? {};
  if (!series) return {};
  const from = random.between(1, series.faces.length);
  const placed = rollsBetween(app.chunksOf(series.id), from, from + random.below(most));
  return { die, placed, rolls: placed.map(({ face }) => rollShowing(face, oracle)) };
}

function correct(turn, face) {
  const { placed, rolls } = pickRolls(turn, 1);
  if (!placed) return;
  const undo = turn.app.correctRoll(placed[0], face);
  return {
    says: `changes ${rolls} to ${face || "nothing"}`,
    sets: setting(rolls, { face }),
    undo() {
      undo();
      return { sets: setting(rolls, { face: placed[0].face }) };
    },
  };
}

export const dice = {
  name: "dice",
  weights: { tap: 3, move: 4 },
  prepare({ app, unique }) {
    const [id] = NAMES.map((name) => app.dice.add({ name, sides: 100, marking: "numbers" }));
    const tapped = tap(
      app,
      { id, name: NAMES[0] },
      [1, 2, 3, 4].map(() => unique("face")),
    );
    return { ...tapped, makes: [...NAMES, ...tapped.makes] };
  },
  view: (app) =>
    app.dice.rows().map((die) => ({
      id: die.id,
      name: die.name,
      open: app.openSeriesOf(die)?.id,
      series: app.allSeries
        .rows(die.id)
        .map(({ id }) => ({ id, faces: app.blocksOf(id).flatMap(({ rolls }) => [...rolls]) })),
    })),
  actions: {
    tap({ app, view, random, unique }) {
      const die = random.pick(view);
      return (
        die &&
        tap(
          app,
          die,
          Array.from({ length: random.between(1, 2) }, () => unique("face")),
        )
      );
    },
    undoTap({ app, view, random, oracle }) {
      const die = random.pick(view);
      const last = die?.series.find(({ id }) => id === die.open)?.faces.at(-1);
      if (!last) return;
      app.undoLast(die.open);
      const roll = rollShowing(last, oracle);
      return { says: `takes back ${roll} on the pad`, sets: setting([roll], { face: REMOVED }) };
    },
    correct: (turn) => correct(turn, turn.unique("face")),
    remove: (turn) => correct(turn, REMOVED),
    async move(turn) {
      const { die, placed, rolls } = pickRolls(turn, 3);
      const target = turn.random.pick(turn.view.filter((other) => other !== die));
      if (!placed || !target) return;
      const undo = await turn.app.moveRolls(placed, target.id);
      return {
        says: `moves ${rolls} from ${die.name} to ${target.name}`,
        sets: setting(rolls, { owner: target.name }),
        async undo() {
          await undo();
          return { sets: setting(rolls, { owner: die.name }) };
        },
      };
    },
    deleteDie({ app, view, random }) {
      const die = random.pick(view);
      return die && deletion(die.name, die.id, app.deleteDie(die.id));
    },
  },
  check(view, oracle) {
    checkPresence(
      oracle,
      "die",
      view.map(({ name }) => name),
    );
    const shown = view.flatMap(({ name, series }) =>
      series.flatMap(({ faces }) =>
        faces.map((face) => ({ roll: rollShowing(face, oracle), face, die: name })),
      ),
    );
    for (const { roll, face, die } of shown) {
      demand(NOTHING_DOUBLED, roll, `nobody rolled the ${face} on ${die}`);
      const times = shown.filter((other) => other.roll === roll).length;
      demand(NOTHING_DOUBLED, times === 1, `${roll} shows ${times} times`);
      demand(REMOVALS_HOLD, oracle.mayShow(roll), `${roll} is back`);
      checkValue(oracle, roll, "face", face);
      checkValue(oracle, roll, "owner", die);
    }
    for (const roll of oracle.things("roll")) {
      const mayBeGone = !oracle.mustShow(roll) || oracle.values(roll, "face").includes(REMOVED);
      demand(NOTHING_LOST, mayBeGone || shown.some((other) => other.roll === roll), `${roll} is missing`);
    }
  },
};
