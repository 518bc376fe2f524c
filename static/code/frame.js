// The script of the frame that sandbox.js opens. It compiles Python and Clang once, and starts workers. No program runs here.
addEventListener("message", function open({ source, data, ports: [fromPage] }) {
  if (source !== parent) return;
  removeEventListener("message", open);
  const { wasm, ...files } = data.files;
  const python = WebAssembly.compile(wasm);
  const address = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Promise<object> | undefined} */
  let compiler;
  /** @type {Uint8Array | undefined} */
  let snapshot;

  /** @param {Record<string, ArrayBuffer>} parts */
  const compiled = async ({ llvm, ...rest }) => ({ llvm: await WebAssembly.compile(llvm), ...rest });

  /** @param {MessagePort} port */
  async function replaceWorker(port) {
    const module = await python;
    worker?.terminate();
    // A classic one: Chromium starts no module worker in a frame without an origin.
    worker = new Worker(address);
    worker.onerror = () => fromPage.postMessage("error");
    const makesSnapshot = data.usesSnapshot && !snapshot;
    // Only its first message counts. That is sent before any program runs, so no program can alter the next one's start.
    if (makesSnapshot) worker.addEventListener("message", ({ data }) => (snapshot = data), { once: true });
    worker.postMessage({ module, snapshot, makesSnapshot, ...files }, [port]);
  }

  /** @param {MessagePort} port */
  async function equipWorker(port) {
    await python; // A worker that was asked for before this has then been made.
    const spare = worker;
    const parts = await compiler;
    spare?.postMessage(parts, [port]);
  }

  fromPage.onmessage = ({ data: { ask, parts }, ports: [port] }) => {
    if (parts) compiler = compiled(parts);
    (ask === "equip" ? equipWorker : replaceWorker)(port).catch((error) => port.postMessage(["crashed", String(error)]));
  };
});
