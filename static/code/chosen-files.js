// The files that were last dropped on Code, or chosen there. Python is told their paths and sizes, and decides.

/** @typedef {{ path: string, file: File }} Chosen */

/** @type {Chosen[]} */
let chosen = [];

export const chosenFiles = () => chosen;

/**
 * Adds a file, or all that is in a folder, until there are more than `most`.
 * @param {FileSystemEntry} entry
 * @param {Chosen[]} found
 * @param {number} most
 */
async function collect(entry, found, most) {
  if (found.length > most) return;
  if (entry.isFile) {
    const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const each of some) await collect(each, found, most);
  }
}

/** @param {Iterable<File>} files */
const withPaths = (files) => [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * @param {DataTransfer} transfer It can be read only during its event.
 * @param {number} most
 */
async function dropped(transfer, most) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every((entry) => entry.isFile)) return withPaths(transfer.files);
  /** @type {Chosen[]} */
  const found = [];
  for (const entry of entries) await collect(entry, found, most);
  return found;
}

/**
 * @param {number} most
 * @param {(listing: string) => void} onChosen
 * @param {(name: string, reason: string) => void} onUnreadable
 */
export function watchFiles(most, onChosen, onUnreadable) {
  const root = document.documentElement;
  /** @param {Chosen[]} files */
  const take = (files) => onChosen(JSON.stringify((chosen = files).map(({ path, file }) => [path, file.size])));

  for (const input of document.querySelectorAll("input")) {
    if (!input.multiple) continue;
    input.addEventListener("change", () => {
      if (input.files?.length) take(withPaths(input.files));
      input.value = ""; // Now the same file can be chosen again, once it is mended.
    });
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    const { type, dataTransfer: transfer } = event;
    const isOurs = root.dataset.screen === "code" && transfer?.types.includes("Files");
    root.toggleAttribute("data-dropping", Boolean(isOurs) && type === "dragover");
    if (!transfer || !isOurs) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would insert the file as text
    const name = transfer.files[0]?.name ?? "";
    if (type === "drop") dropped(transfer, most).then(take, (error) => onUnreadable(name, String(error)));
  }
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(kind, onDrag, true);
}
