// A hidden frame with an origin of its own, and a policy that allows no request. Its workers inherit both.

/** @param {Record<string, Blob>} parts The frame's page, the worker's script, and the files that start Python. */
export async function openSandbox({ frame: page, worker, ...blobs }) {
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
  frame.contentWindow?.postMessage({ script, files }, "*", [port2, ...Object.values(files)]);

  return {
    /**
     * Ends the current worker, starts a new one, and returns the port to it.
     * @param {() => void} onError A worker that cannot start says nothing through its port.
     */
    replaceWorker(onError) {
      toFrame.onmessage = onError;
      const { port1, port2 } = new MessageChannel();
      toFrame.postMessage(null, [port2]);
      return port1;
    },
    close: () => frame.remove(),
  };
}
