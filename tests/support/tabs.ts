import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";

let channels = [];

/** Joins the tabs of one test, and no others. */
class TestChannel {
  constructor() {
    channels.push(this);
  }
  postMessage(data) {
    for (const other of channels) if (other !== this) other.onmessage({ data: structuredClone(data) });
  }
}

beforeEach(() => {
  channels = [];
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("BroadcastChannel", TestChannel);
});

afterEach(() => vi.restoreAllMocks());

/** A fresh copy of the storage layer on the test's database, as a new tab has. `more` loads further modules into it. */
export async function openTab(more = () => []) {
  vi.resetModules();
  const modules = [
    await import("#data/newRecord.ts"),
    await import("#data/collection.ts"),
    await import("#data/database.ts"),
    await import("#data/memory.ts"),
    await import("#data/notices.ts"),
    await import("#data/queue.ts"),
    await import("#data/transactions.ts"),
    await import("#data/index.ts"),
    ...(await Promise.all(more())),
  ];
  return Object.assign({}, ...modules);
}

/** Makes writes throw, after letting some through, until the returned function is called. */
export function breakWrites(name, allowed = 0) {
  const { put } = IDBObjectStore.prototype;
  let left = allowed;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value) {
    if (left-- <= 0) throw new DOMException("Refused", name);
    return put.call(this, value);
  });
  return () => spy.mockRestore();
}
