/**
 * What a first start works out, kept on the device for the next: the bundles unpacked, and
 * snapshots of Python's memory. All of it can be made again, and none of it is the player's.
 */

import { openCache, preparedFor } from "./downloads.js";
import { VERSION } from "./release.js";

/** It comes to about 60 MB, and must never crowd out a player's records. */
const ROOM_NEEDED = 500e6;

let isShortOfRoom = false;

/** @param {string} name */
export async function findPrepared(name) {
  try {
    return await (await openCache()).match(preparedFor(VERSION) + name);
  } catch {
    return undefined;
  }
}

/**
 * Resolves once `prepare` has been called, if there is room. What it gives is stored afterwards.
 * @param {string} name
 * @param {() => Response} prepare
 */
export async function keepPrepared(name, prepare) {
  const cache = await openCache().catch(() => undefined);
  try {
    // Safari 16 gives no estimate, and allows a gigabyte.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (isShortOfRoom || quota - usage < ROOM_NEEDED) return;
    // Chromium's estimate is always generous.
    const keeping = cache?.put(preparedFor(VERSION) + name, prepare());
    keeping?.then(() => (isShortOfRoom ? makeRoom() : undefined), makeRoom);
  } catch (error) {
    console.warn(`${name} was not kept`, error);
  }
}

/** Delete all that is prepared, and keep no more. */
export async function makeRoom() {
  isShortOfRoom = true;
  try {
    const cache = await openCache();
    const kept = (await cache.keys()).filter(({ url }) => url.startsWith(preparedFor(VERSION)));
    await Promise.all(kept.map((request) => cache.delete(request)));
  } catch {
    // Where there is no cache, nothing takes room.
  }
}
