/**
 * What a device ought to show, worked out only from the acts that it has heard of. It knows nothing of records,
 * stamps or merging. Each act holds `seen`, the acts that its device knew of, and any of:
 *
 * - `makes`: the things that it brings about. A thing is any unique name.
 * - `sets`: `{ thing: { aspect: value } }`. The aspect `owner` names the thing that it belongs to.
 * - `touches`: further things that it works on.
 * - `deletes`: one thing, with all that belongs to it.
 * - `undoes`: the deleting act that it takes back.
 * - `emptiesBin`.
 *
 * Where the laws leave a choice, such as between two edits that did not see each other, it allows either.
 */
export function oracleOf(seen) {
  const acts = [...seen];
  const writesTo = (thing, aspect) => acts.filter(({ sets }) => aspect in (sets?.[thing] ?? {}));
  const valuesIn = (writes, thing, aspect) => [...new Set(writes.map(({ sets }) => sets[thing][aspect]))];
  const unreplaced = (writes, replacing = writes) =>
    writes.filter((write) => !replacing.some((later) => later.seen.has(write)));

  /** The thing, and all that it belongs to by the writes that `choose` keeps. */
  function ownersOf(thing, choose) {
    const owners = valuesIn(choose(writesTo(thing, "owner")), thing, "owner");
    return [thing, ...owners.flatMap((owner) => ownersOf(owner, choose))];
  }

  const isUndone = (deletion, among = acts) => among.some(({ undoes }) => undoes === deletion);
  const wasEmptied = (deletion) =>
    acts.some((act) => act.emptiesBin && act.seen.has(deletion) && !isUndone(deletion, [...act.seen]));
  const deletions = acts.filter((act) => act.deletes && (!isUndone(act) || wasEmptied(act)));

  /** The deletions in force whose device saw the thing go. */
  const deletionsOf = (thing) =>
    deletions.filter(({ deletes, seen }) =>
      ownersOf(thing, (writes) => unreplaced(writes.filter((write) => seen.has(write)))).includes(deletes),
    );

  /** Whether someone who had seen this work on a thing deleted it. */
  const isForfeit = (act, thing) => deletionsOf(thing).some(({ seen }) => seen.has(act));
  const makingsOf = (thing) => acts.filter(({ makes }) => makes?.includes(thing));

  /** The values that an aspect may have: those that nobody replaced knowingly. Undefined stands for never set. */
  function values(thing, aspect) {
    const writes = writesTo(thing, aspect);
    const lasting = writes.filter((write) => !isForfeit(write, thing));
    const allowed = valuesIn(unreplaced(writes, lasting), thing, aspect);
    return lasting.length > 0 ? allowed : [...allowed, undefined];
  }

  /** True unless those who deleted it had seen it made, and seen the aspects named as they may now stand. */
  function mustShow(thing, aspects = []) {
    const hasUnseenEdit = (aspect) => {
      const latest = unreplaced(writesTo(thing, aspect));
      return latest.length > 0 && !latest.some((write) => isForfeit(write, thing));
    };
    return makingsOf(thing).some((act) => !isForfeit(act, thing)) || aspects.some(hasUnseenEdit);
  }

  function worksUnder({ makes = [], sets = {}, touches = [] }, owner) {
    const things = [...makes, ...Object.keys(sets), ...touches];
    return things.some((thing) => ownersOf(thing, (writes) => writes).includes(owner));
  }

  /** False once it is deleted, unless work that the deletion had not seen may have brought it back. */
  function mayShow(thing) {
    const isFinal = (deletion) =>
      (deletion.deletes === thing || unreplaced(writesTo(thing, "owner")).length === 1) &&
      !acts.some((act) => act !== deletion && !deletion.seen.has(act) && worksUnder(act, deletion.deletes));
    return makingsOf(thing).length > 0 && !deletionsOf(thing).some(isFinal);
  }

  return {
    acts,
    values,
    /** Of those, the ones that nobody who had seen them has deleted either. */
    lastingValues: (thing, aspect) =>
      valuesIn(
        unreplaced(writesTo(thing, aspect)).filter((write) => !isForfeit(write, thing)),
        thing,
        aspect,
      ),
    mustShow,
    mayShow,
    /** The things made whose names start with this word. */
    things: (sort) =>
      [...new Set(acts.flatMap(({ makes = [] }) => makes))].filter((thing) => thing.startsWith(`${sort} `)),
  };
}
