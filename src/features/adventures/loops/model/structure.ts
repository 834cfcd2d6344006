import { type Graph, neighboursOf, type Way } from "./ways.ts";

export interface Chokepoint {
  room: number;
  /** How many rooms cannot be reached without passing through it, and what they hold. */
  roomsBehind: number;
  treasureBehind: number;
}

export interface Structure {
  loops: number;
  openLoops: number;
  chokepoints: Chokepoint[];
  deadEnds: number[];
  unreachable: number[];
}

/** Independent loops (the circuit rank): the ways that join rooms which other ways already connect. */
export function countLoops(size: number, ways: readonly Way[]): number {
  const leader = Array.from({ length: size }, (_, room) => room);
  const find = (start: number): number => {
    let room = start;
    while (leader[room] !== room) room = leader[room] = leader[leader[room] ?? room] ?? room;
    return room;
  };
  return ways.filter(({ from, to }) => {
    const [a, b] = [find(from), find(to)];
    leader[a] = b;
    return a === b;
  }).length;
}

/** The rooms that can be reached from `root`, each after all that a depth-first walk finds beyond it. */
function postOrder(next: readonly number[][], root: number): number[] {
  const order: number[] = [];
  const untried = new Map([[root, [...(next[root] ?? [])]]]);
  const path = [root];
  for (let room = path.at(-1); room !== undefined; room = path.at(-1)) {
    const step = untried.get(room)?.pop();
    if (step === undefined) order.push(...path.splice(-1));
    else if (!untried.has(step)) {
      untried.set(step, [...(next[step] ?? [])]);
      path.push(step);
    }
  }
  return order;
}

/** For each place in `order`, the place of its immediate dominator, by Cooper, Harvey and Kennedy's iteration. */
function dominators(next: readonly number[][], order: readonly number[]): number[] {
  const places = new Map(order.map((room, place) => [room, place]));
  const sources = order.map((): number[] => []);
  for (const [room, place] of places)
    for (const to of next[room] ?? []) sources[places.get(to) ?? 0]?.push(place);
  const root = order.length - 1;
  const above: number[] = order.map((_, place) => (place === root ? root : -1));
  const meet = (first: number, second: number): number => {
    let [a, b] = [first, second];
    while (a !== b) {
      if (a < b) a = above[a] ?? root;
      else b = above[b] ?? root;
    }
    return a;
  };
  for (let changed = true; changed; ) {
    changed = false;
    for (let place = root - 1; place >= 0; place--) {
      const nearest = (sources[place] ?? []).filter((source) => above[source] !== -1).reduce(meet);
      changed ||= above[place] !== nearest;
      above[place] = nearest;
    }
  }
  return above;
}

export function structureOf(graph: Graph, treasureIn: (room: number) => number): Structure {
  const { size, ways, entrances } = graph;
  // The world outside is one more room, from which every entrance is reached.
  const next = [...neighboursOf(graph), [...entrances]];
  const order = postOrder(next, size);
  const above = dominators(next, order);
  const behind = order.map((room): Chokepoint => ({ room, roomsBehind: 0, treasureBehind: 0 }));
  behind.slice(0, -1).forEach(({ room, roomsBehind, treasureBehind }, place) => {
    const gate = behind[above[place] ?? 0] as Chokepoint;
    gate.roomsBehind += roomsBehind + 1;
    gate.treasureBehind += treasureBehind + treasureIn(room);
  });
  const reached = new Set(order);
  const touching = neighboursOf(graph, true);
  const rooms = [...touching.keys()];
  return {
    loops: countLoops(size, ways),
    openLoops: countLoops(
      size,
      ways.filter((way) => !way.secret),
    ),
    chokepoints: behind
      .filter(({ room, roomsBehind }) => room < size && roomsBehind > 0)
      .sort((a, b) => b.roomsBehind - a.roomsBehind || a.room - b.room),
    deadEnds: rooms.filter(
      (room) =>
        reached.has(room) &&
        !entrances.includes(room) &&
        (touching[room]?.length === 1 || next[room]?.length === 0),
    ),
    unreachable: rooms.filter((room) => !reached.has(room)),
  };
}
