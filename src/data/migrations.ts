import type { IDBPDatabase, IDBPTransaction } from "idb";

export const RECORDS = "records";
export const BY_SEQUENCE = "sequence";
export const COUNTERS = "counters";
export const PICTURES = "pictures";
export const BY_AGE = "expendableSince";

export type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], "versionchange">,
) => void | Promise<void>;

/** Entry n takes the database from version n to n + 1. Only ever append. Await nothing but the transaction. */
export const migrations: readonly Migration[] = [
  (database) => {
    database.createObjectStore(RECORDS, { keyPath: ["kind", "parent", "id"] });
  },
  // Format 1's records are valid in format 2 as they stand.
  (database, transaction) => {
    transaction.objectStore(RECORDS).createIndex(BY_SEQUENCE, "sequence");
    database.createObjectStore(COUNTERS);
    database.createObjectStore(PICTURES, { keyPath: ["owner", "shelf", "id"] }).createIndex(BY_AGE, BY_AGE);
  },
];
