// A hidden frame with an origin of its own, and a policy that allows no request. Its workers inherit both.
import { unpackCompiler } from "./compiler-files.js";

/**
 * @param {Record<string, Blob>} parts The frame's page, the worker's script, and the files that start Python.
 * @param {boolean} usesSnapshot Whether later workers start from a copy of the first one's memory, which is quicker.
 */
export async function openSandbox({ frame: page, worker, ...blobs }, usesSnapshot) {
  const [html, script] = await Promise.all([page.text(), worker.text()]);
  const entries = Object.entries(blobs).map(async ([name, blob]) => [name, await blob.arrayBuffer()]);
  const files = Object.fromEntries(await Promise.all(entries));
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: html });
  frame.setAttribute("sandbox", "allow-scripts");
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { port1: toFrame, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage({ script, files, usesSnapshot }, "*", [port2, ...Object.values(files)]);
  let hasCompiler = false;

  return {
    /**
     * Ends the current worker, starts a new one, and returns the port to it.
     * @param {() => void} onError A worker that cannot start says nothing through its port.
     */
    replaceWorker(onError) {
      toFrame.onmessage = onError;
      const { port1, port2 } = new MessageChannel();
      toFrame.postMessage({ ask: "replace" }, [port2]);
      return port1;
    },
    /**
     * Has the current worker open the compiler, and returns the port on which it says that it has.
     * @param {import("./compiler-files.js").Packs} packs The frame is given them only once.
     */
    equipWorker(packs) {
      const { port1, port2 } = new MessageChannel();
      const ask = async () => {
        const parts = hasCompiler ? undefined : await unpackCompiler(packs);
        toFrame.postMessage({ ask: "equip", parts }, [port2, ...Object.values(parts ?? {})]);
        hasCompiler = true;
      };
      ask().catch((error) => port2.postMessage(["crashed", String(error)]));
      return port1;
    },
    close: () => frame.remove(),
  };
}
