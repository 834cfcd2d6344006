import {
  checkPresence,
  checkValue,
  demand,
  NOTHING_DOUBLED,
  NOTHING_LOST,
} from "#tests/unit/laws/history/laws.ts";
import { deletion } from "./devices.ts";

const REMOVED = 0;

/** Each line says which it is, and which edit of it. It reads as a room, too. */
const lineOf = (number, edit) => `${number}. Room ${number}. A chest holds ${edit} gp.`;

const linesIn = (text) =>
  [...text.matchAll(/Room (\d+)\. A chest holds (\d+) gp/g)].map(([, number, edit]) => ({
    number: Number(number),
    edit: Number(edit),
  }));

/** The histories of one long text. `store` says how it is added, read, saved and deleted. */
function textFeature(name, store) {
  const text = `${name} text`;
  const thingOf = (number) => `${name}-line ${number}`;
  const newLine = (unique) => ({ number: unique("line"), edit: unique("edit") });
  const textOf = (lines) => lines.map(({ number, edit }) => `${lineOf(number, edit)}\n`).join("");
  const adding = (lines) => ({
    makes: lines.map(({ number }) => thingOf(number)),
    sets: Object.fromEntries(lines.map(({ number, edit }) => [thingOf(number), { edit, owner: text }])),
  });

  /** Saves the text with `count` of its lines replaced from `at`, and leaves every other character alone. */
  function type({ app, view: [row] }, at, count, lines) {
    const typed = row.text.split(/(?<=\n)/).filter(Boolean);
    const shown = linesIn(row.text)[at];
    const start = shown
      ? typed.findIndex((line) => line.includes(lineOf(shown.number, shown.edit)))
      : typed.length;
    store.save(app, row.id, typed.toSpliced(start, count, textOf(lines)).join(""));
  }

  function change(turn, edit) {
    const lines = linesIn(turn.view[0]?.text ?? "");
    if (lines.length === 0) return;
    const at = turn.random.below(lines.length);
    const { number } = lines[at];
    type(turn, at, 1, edit === REMOVED ? [] : [{ number, edit }]);
    return {
      says: `changes ${thingOf(number)} to ${edit || "nothing"}`,
      sets: { [thingOf(number)]: { edit } },
    };
  }

  return {
    name,
    weights: { addLine: 3, changeLine: 5, removeLine: 2, pickSide: 3 },
    prepare({ app, unique }) {
      const lines = [1, 2, 3, 4].map(() => newLine(unique));
      store.add(app, textOf(lines));
      const added = adding(lines);
      return { ...added, says: `writes a ${name}`, makes: [text, ...added.makes] };
    },
    view: store.read,
    actions: {
      addLine(turn) {
        if (turn.view.length === 0) return;
        const at = turn.random.between(0, linesIn(turn.view[0].text).length);
        const line = newLine(turn.unique);
        type(turn, at, 0, [line]);
        return { says: `adds ${thingOf(line.number)} as ${line.edit} after ${at} lines`, ...adding([line]) };
      },
      changeLine: (turn) => change(turn, turn.unique("edit")),
      removeLine: (turn) => change(turn, REMOVED),
      pickSide({ app, view: [row], random }) {
        const conflict = random.pick(row?.conflicts ?? []);
        if (!conflict) return;
        const keep = random.pick(["shown", "other"]);
        store.choose(app, row.id, { id: conflict.id, keep });
        const dropped = linesIn(conflict.shown + conflict.other).map((line) => ({ ...line, edit: REMOVED }));
        const edits = [...dropped, ...linesIn(conflict[keep])].map(({ number, edit }) => [
          thingOf(number),
          { edit },
        ]);
        const sets = Object.fromEntries(edits);
        return { says: `picks the side ${keep}: ${JSON.stringify(sets)}`, sets, onlyChooses: true };
      },
      deleteText: ({ app, view: [row] }) => row && deletion(text, row.id, store.remove(app, row.id)),
    },
    check([row], oracle) {
      checkPresence(oracle, name, row ? [text] : []);
      const shown = linesIn(row?.text ?? "");
      for (const { number, edit } of shown) {
        const times = shown.filter((other) => other.number === number).length;
        demand(NOTHING_DOUBLED, times === 1, `${thingOf(number)} stands ${times} times`);
        checkValue(oracle, thingOf(number), "edit", edit);
      }
      // Of a line that two devices changed, one side stands in the text and the other waits to be picked.
      const kept = linesIn(JSON.stringify(row ?? ""));
      for (const line of oracle.things(`${name}-line`)) {
        for (const edit of oracle.lastingValues(line, "edit")) {
          const isKept = edit === REMOVED || kept.some((other) => other.edit === edit);
          demand(NOTHING_LOST, isKept, `edit ${edit} of ${line} is missing`);
        }
      }
    },
  };
}

export const notes = textFeature("note", {
  add: (app, text) => app.saveNote(app.newId(), { text }),
  read: (app) => app.notes.rows(),
  save: (app, id, text) => app.saveNote(id, { text }),
  choose: (app, id, choice) => app.chooseInNote(id, choice),
  remove: (app, id) => app.deleteNote(id),
});

export const roomKeys = textFeature("key", {
  add: (app, key) => app.addAdventure("Caves", key),
  read: (app) =>
    app.adventures
      .rows()
      .filter(({ name }) => name === "Caves")
      .map(({ key, ...row }) => ({ ...row, text: key })),
  save: (app, id, text) => app.editKey(app.adventures.get(id), text),
  choose: (app, id, choice) => app.chooseInKey(id, choice),
  remove: (app, id) => app.deleteAdventure(id),
});
