// Gets the compiler for a run: from memory, from the cache, or by one download that later runs join.
import { downloadCompiler, storedCompiler } from "./compiler-files.js";

/**
 * @import { Packs } from "./compiler-files.js"
 * @typedef {{ folder: string, megabytes: number }} CompilerAddress
 * @typedef {(stage: string, amount: string) => void} OnProgress
 */

/** @param {CompilerAddress | null} where Null on a site that was built without it. */
export function compilerSource(where) {
  /** @type {Packs | undefined} */
  let packs;
  /** @type {ReturnType<typeof storedCompiler> | undefined} */
  let looking;
  /** @type {{ done: Promise<Packs | undefined>, giveUp: AbortController, perCent: string } | undefined} */
  let download;
  /** @type {OnProgress} */
  let tell = () => {};

  async function stored() {
    if (packs || !where) return packs ?? "missing";
    const found = await (looking ??= storedCompiler(where.folder));
    looking = undefined; // Another tab may store it.
    return typeof found === "string" ? found : (packs = found);
  }

  /** @param {string} folder */
  function startDownload(folder) {
    const giveUp = new AbortController();
    const onProgress = (/** @type {number} */ perCent) => {
      if (download === mine) tell("downloading", (mine.perCent = String(perCent)));
    };
    const done = downloadCompiler(folder, giveUp.signal, onProgress)
      .then((arrived) => (packs = arrived))
      .catch((error) => void (giveUp.signal.aborted || console.warn(error)))
      .finally(() => download === mine && cancel()); // One part that fails ends the others.
    const mine = { done, giveUp, perCent: "" };
    return mine;
  }

  function cancel() {
    download?.giveUp.abort();
    download = undefined;
  }

  /**
   * Gives the compiler, or the name of a failure, or nothing if the player must first be asked.
   * @param {boolean} mayDownload
   * @param {OnProgress} onProgress
   * @param {() => boolean} isWanted
   */
  async function get(mayDownload, onProgress, isWanted) {
    if (!where) return "no-compiler";
    const found = await stored();
    if (typeof found !== "string") return found;
    if (!isWanted()) return undefined;
    if (found === "missing" && !mayDownload) return void onProgress("asking", String(where.megabytes));
    download ??= startDownload(where.folder);
    const { done, perCent } = download;
    (tell = onProgress)("downloading", perCent);
    return (await done) ?? "compiler-download";
  }

  return { stored, get, cancel };
}
