// The only door to storage.
export { applyChanges, type Written } from "./applyChanges.ts";
export { changesSince } from "./changesSince.ts";
export { type Collection, collection, readFailed } from "./collection.ts";
export { type DatabaseFault, databaseFault } from "./database.ts";
export { deviceKind, deviceValue, deviceValuesLoaded, isString } from "./device.ts";
export { clock, newId } from "./identity.ts";
export { localValue } from "./localValue.ts";
export { foundDamage, heldRecords } from "./memory.ts";
export { newRecord } from "./newRecord.ts";
export { announce, onNotice } from "./notices.ts";
export { flush, journalWaitingWrites, saveState, survivesReload } from "./queue.ts";
export { eraseEverything, type Purge, purgeRecords, putBack, replaceRecords } from "./removal.ts";
export { removeTogether } from "./removeTogether.ts";
export { recoverFromLostConnection } from "./rescue.ts";
export { retryStorage } from "./retry.ts";
export { isStorageFull } from "./transactions.ts";
export { type Undo, undoAll, updateWithUndo } from "./undo.ts";
export { eraseKeys } from "./webStorage.ts";
