/**
 * What a device ought to show, worked out only from the acts that it has heard of. It knows nothing of records,
 * stamps or merging. Each act holds `seen`, the acts that its device knew of, and any of:
 *
 * - `makes`: the things that it brings about. A thing is any unique name.
 * - `sets`: `{ thing: { aspect: value } }`. The aspect `owner` names the thing that it belongs to.
 * - `touches`: further things that it works on.
 * - `deletes`: things, each with all that belongs to it.
 * - `restores`: deleted things that it brings back. `undoes` is the deleting act, where it takes all of one back.
 * - `onlyChooses`: it sets what was there before, so it yields to an edit by someone who had seen that.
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
      ownersOf(thing, (writes) => unreplaced(writes.filter((write) => seen.has(write)))).some((owner) =>
        deletes.includes(owner),
      ),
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

  /** Of those, the ones that nobody who had seen them has deleted either. */
  function lastingValues(thing, aspect) {
    const latest = unreplaced(writesTo(thing, aspect));
    const lasting = latest.filter(
      (write) => !isForfeit(write, thing) && !(write.onlyChooses && latest.length > 1),
    );
    return valuesIn(lasting, thing, aspect);
  }

  /** True unless those who deleted it had seen it made, and seen the aspects named as they may now stand. */
  function mustShow(thing, aspects = []) {
    const hasUnseenEdit = (aspect) => {
      const latest = unreplaced(writesTo(thing, aspect));
      return latest.length > 0 && !latest.some((write) => isForfeit(write, thing));
    };
    return makingsOf(thing).some((act) => !isForfeit(act, thing)) || aspects.some(hasUnseenEdit);
  }

  function worksUnder({ makes = [], sets = {}, touches = [], restores = [] }, owners) {
    const isUnder = (things, above) =>
      things.some((thing) => ownersOf(thing, (writes) => writes).some((owner) => above.includes(owner)));
    return (
      isUnder([...makes, ...Object.keys(sets), ...touches, ...restores], owners) || isUnder(owners, restores)
    );
  }

  const isContested = (deletion) =>
    acts.some((act) => act !== deletion && !deletion.seen.has(act) && worksUnder(act, deletion.deletes));

  /** False once it is deleted, unless work that the deletion had not seen may have brought it back. */
  function mayShow(thing) {
    const isFinal = (deletion) =>
      (deletion.deletes.includes(thing) || unreplaced(writesTo(thing, "owner")).length === 1) &&
      !isContested(deletion);
    return makingsOf(thing).length > 0 && !deletionsOf(thing).some(isFinal);
  }

  return {
    acts,
    values,
    lastingValues,
    mustShow,
    mayShow,
    /** Whether something may be back from an emptied bin. Backups had left it out, so hearing of an act is not having it. */
    mayLackEmptiedWork: () => deletions.some((deletion) => wasEmptied(deletion) && isContested(deletion)),
    /** The things made whose names start with this word. */
    things: (sort) =>
      [...new Set(acts.flatMap(({ makes = [] }) => makes))].filter((thing) => thing.startsWith(`${sort} `)),
  };
}
