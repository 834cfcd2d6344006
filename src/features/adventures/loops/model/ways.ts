import type { Exit } from "#formats/room-key/exits.ts";

/** One connection between two rooms. A one-way connection runs from `from` to `to`. */
export type Way = Exit;

export interface Graph {
  /** Rooms are numbered from 0 up to this. */
  size: number;
  ways: readonly Way[];
  entrances: readonly number[];
}

/** One way for each pair of rooms. It is secret if either room says so, and one-way unless the far room lists it plainly. */
export function waysOf(exits: readonly Exit[]): Way[] {
  const told = new Map<string, Exit>();
  for (const exit of exits) {
    const { secret = true, oneWay = true } = told.get(`${exit.from} ${exit.to}`) ?? {};
    if (exit.from !== exit.to)
      told.set(`${exit.from} ${exit.to}`, {
        ...exit,
        secret: secret && exit.secret,
        oneWay: oneWay && exit.oneWay,
      });
  }
  const ways: Way[] = [];
  for (const exit of told.values()) {
    const back = told.get(`${exit.to} ${exit.from}`);
    told.delete(`${exit.to} ${exit.from}`);
    ways.push({
      ...exit,
      secret: exit.secret || Boolean(back?.secret),
      oneWay: exit.oneWay && (back?.oneWay ?? true),
    });
  }
  return ways;
}

/** For each room, the rooms that can be walked to next or, `eitherWay`, that it touches. */
export function neighboursOf({ size, ways }: Graph, eitherWay = false): number[][] {
  const neighbours = Array.from({ length: size }, (): number[] => []);
  for (const { from, to, oneWay } of ways) {
    neighbours[from]?.push(to);
    if (eitherWay || !oneWay) neighbours[to]?.push(from);
  }
  return neighbours;
}

/** Takes out each plain room that only passes from one neighbour to another. No loop is lost. */
export function collapseCorridors(
  graph: Graph,
  isPlain: (room: number) => boolean,
): { rooms: number[]; ways: Way[] } {
  const touching = Array.from({ length: graph.size }, () => new Map<number, Way>());
  const join = (way: Way): void => {
    touching[way.from]?.set(way.to, way);
    touching[way.to]?.set(way.from, way);
  };
  graph.ways.forEach(join);
  const rooms = [...touching.keys()].filter((room) => {
    const own = touching[room] ?? new Map<number, Way>();
    if (own.size !== 2 || !isPlain(room) || graph.entrances.includes(room)) return true;
    const [from = 0, to = 0] = own.keys();
    if (touching[from]?.has(to) || [...own.values()].some((way) => way.secret || way.oneWay)) return true;
    own.clear();
    for (const end of [from, to]) touching[end]?.delete(room);
    join({ from, to, secret: false, oneWay: false });
    return false;
  });
  return { rooms, ways: [...new Set(touching.flatMap((own) => [...own.values()]))] };
}
