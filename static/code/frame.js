// The script of the frame that sandbox.js opens. It compiles Python once, and starts workers. No program runs here.
addEventListener("message", function open({ source, data, ports: [fromPage] }) {
  if (source !== parent) return;
  removeEventListener("message", open);
  const { wasm, ...files } = data.files;
  const compiled = WebAssembly.compile(wasm);
  const address = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;

  fromPage.onmessage = async ({ ports: [port] }) => {
    try {
      const module = await compiled;
      worker?.terminate();
      // A classic one: Chromium starts no module worker in a frame without an origin.
      worker = new Worker(address);
      worker.onerror = () => fromPage.postMessage("error");
      worker.postMessage({ module, ...files }, [port]);
    } catch (error) {
      port.postMessage(["crashed", String(error)]);
    }
  };
});
