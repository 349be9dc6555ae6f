// What the server last said, to show while it is out of reach. It is kept in the Cache API, so that it never takes
// the room that unsent actions need in localStorage. Where that API is missing or full, nothing is kept.

const CACHE = "anygo.snapshots";
const MAX_SNAPSHOTS = 100;

const urlOf = (key: string) => `/snapshots/${key}`;

async function inCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

export function saveSnapshot(key: string, value: object): void {
  void inCache(async (cache) => {
    await cache.put(urlOf(key), new Response(JSON.stringify(value)));
    // The keys come in the order of their last writing.
    for (const old of (await cache.keys()).slice(0, -MAX_SNAPSHOTS)) await cache.delete(old);
  });
}

export const readSnapshot = <T>(key: string) =>
  inCache(async (cache) => (await (await cache.match(urlOf(key)))?.json()) as T | undefined);

export const forgetSnapshots = () => inCache(() => caches.delete(CACHE));
