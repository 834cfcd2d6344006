import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Steps } from "../steps.ts";
import type { Way } from "./ways.ts";

export interface Point {
  x: number;
  y: number;
}

const WAY_LENGTH = 56;
const TICKS = 160;

/** Rows by distance from the first room, which leaves the forces little to untangle. */
function startingPoints(rooms: readonly number[], ways: readonly Way[], attempt: number): Map<number, Point> {
  const touching = new Map(rooms.map((room): [number, number[]] => [room, []]));
  for (const { from, to } of ways) {
    touching.get(from)?.push(to);
    touching.get(to)?.push(from);
  }
  const points = new Map<number, Point>();
  let y = 0;
  for (const first of rooms) {
    for (let row = points.has(first) ? [] : [first]; row.length > 0; y += WAY_LENGTH / 2) {
      // Each attempt shakes the rows in its own, repeatable way.
      for (const [at, room] of row.entries())
        points.set(room, {
          x: (at - row.length / 2 + 2 * Math.sin(attempt * (room + 1) ** 2)) * WAY_LENGTH,
          y,
        });
      row = [...new Set(row.flatMap((room) => touching.get(room) ?? []))].filter((room) => !points.has(room));
    }
  }
  return points;
}

function countCrossings(links: readonly { source: Point; target: Point }[]): number {
  const side = (a: Point, b: Point, c: Point): number =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  return links.flatMap(({ source: a, target: b }) =>
    links.filter(
      ({ source: c, target: d }) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0,
    ),
  ).length;
}

/** Places rooms so that ways seldom cross. The same rooms and ways always give the same picture. */
export function* layOut(rooms: readonly number[], ways: readonly Way[]): Steps<Map<number, Point>> {
  const attempts = Math.max(1, Math.min(12, Math.floor(500 / (rooms.length + ways.length))));
  let best = { points: new Map<number, Point>(), crossings: Infinity };
  for (let attempt = 0; attempt < attempts && best.crossings > 0; attempt++) {
    const points = startingPoints(rooms, ways, attempt);
    const links = ways.map(({ from, to }) => ({
      source: points.get(from) as Point,
      target: points.get(to) as Point,
    }));
    const simulation = forceSimulation([...points.values()])
      .stop()
      .alphaDecay(1 - 0.005 ** (1 / TICKS))
      .force(
        "ways",
        forceLink(links)
          .distance(WAY_LENGTH * 0.7)
          .strength(0.9)
          .iterations(2),
      )
      .force("apart", forceManyBody().strength(-260).theta(1.1))
      // A firmer pull from the sides makes the picture tall, as a phone is.
      .force("across", forceX().strength(0.08))
      .force("along", forceY(rooms.length * 8).strength(0.045));
    for (let tick = 0; tick < TICKS; tick++) {
      simulation.tick();
      yield;
    }
    const crossings = attempts > 1 ? countCrossings(links) : 0;
    if (crossings < best.crossings) best = { points, crossings };
  }
  return best.points;
}
