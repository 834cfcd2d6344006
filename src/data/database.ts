import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { type Migration, migrations } from "./migrations.ts";

const DATABASE_NAME = "tallybones";

/** Why the database is not open: no storage, made by newer code, held by an old tab, or a failed migration. */
export type DatabaseFault = "unavailable" | "newer" | "blocked" | "migration";

export const databaseFault = signal<DatabaseFault | null>(null);

/** Counts the connections given up. The next one may find the database emptied by the browser. */
export const connectionsLost = signal(0);

let connection: Promise<IDBPDatabase> | null = null;

/** Opens a database and runs the migrations that it lacks: all of them, or none. */
export async function openMigrated(name: string, steps: readonly Migration[]): Promise<IDBPDatabase> {
  let fault: DatabaseFault = "unavailable";
  try {
    const database: IDBPDatabase = await openDB(name, steps.length, {
      async upgrade(upgrading, oldVersion, _newVersion, transaction) {
        transaction.done.catch(() => {}); // The open request reports the same failure.
        try {
          for (const step of steps.slice(oldVersion)) await step(upgrading, transaction);
        } catch {
          fault = "migration";
          transaction.abort();
        }
      },
      blocked() {
        databaseFault.value = "blocked";
      },
      blocking(_version, newVersion) {
        database.close();
        if (newVersion) databaseFault.value = "newer";
      },
    });
    databaseFault.value = null;
    return database;
  } catch (error) {
    databaseFault.value = (error as Error).name === "VersionError" ? "newer" : fault;
    throw error;
  }
}

/** Runs work that is safe to repeat. Browsers drop connections unasked, so a failure gets one try on a new one. */
export async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    connection ??= openMigrated(DATABASE_NAME, migrations);
    const used = connection;
    let database: IDBPDatabase | undefined;
    try {
      database = await used;
      return await work(database);
    } catch (error) {
      database?.close();
      if (connection === used) connection = null;
      connectionsLost.value++;
      if (attempt === 2) throw error;
    }
  }
}
