// Starts the large files at once, shows their progress, and hands them over when Pyodide and PyScript come to ask.
/** @import { Download } from "./files.js" */
import { fail, failUnlessDamaged, resetWatchdog } from "./failure.js";
import { fetchChecked, fileName, files, realFetch } from "./files.js";
import { absolute, byId, parsed } from "./page.js";
import { showSentence } from "./text.js";

const total = files.downloads.every(({ bytes }) => bytes) && files.downloads.reduce((sum, f) => sum + f.weight, 0);
let received = 0;

/**
 * @param {Response} response
 * @param {Download} file
 */
async function watch(response, { url, bytes, weight }) {
  if (!response.ok) return fail("download", `${fileName(url)}: ${response.status}`);
  // sw.js has already checked the files that it stored. Reading them again would only slow a return visit.
  if (bytes && navigator.serviceWorker?.controller && !response.headers.has("X-Not-Stored")) return;
  let size = 0;
  try {
    const reader = bodyOf(response.clone()).getReader();
    for (let chunk; !(chunk = await reader.read()).done; resetWatchdog()) {
      size += chunk.value.length;
      received += (chunk.value.length / bytes) * weight;
      if (total) byId("progress")?.setAttribute("value", String((0.9 * received) / total));
    }
  } catch {
    return fail("short", fileName(url));
  }
  if (bytes && size !== bytes) return fail("short", fileName(url));
}

/** @param {Response} response */
const bodyOf = (response) => response.body ?? new Blob().stream();

/** @param {Response} response */
async function unpack(response) {
  return new Response(await new Response(bodyOf(response).pipeThrough(new DecompressionStream("gzip"))).blob());
}

/**
 * Pyodide would compile a small module for each of some 270 OpenGL functions, only to give it an address.
 * @param {WebAssembly.Imports} imports
 */
function withoutOpenGL(imports = {}) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  /** @type {(addresses: WebAssembly.ModuleImports, name: string) => unknown} */
  const get = (addresses, name) => (name.startsWith("emscripten_gl") ? nowhere : addresses[name]);
  return { ...imports, "GOT.func": new Proxy(imports["GOT.func"], { get }) };
}

/**
 * Compiles as it arrives. Pyodide would begin later, and would wait for ever if this failed.
 * @param {string} url
 * @param {Promise<Response>} response
 * @param {Promise<unknown>} downloaded
 */
function compileEarly(url, response, downloaded) {
  const compiled = WebAssembly.compileStreaming(response).catch(async (error) => {
    await downloaded;
    if (document.documentElement.dataset.state === "failed") throw error;
    // Blame the browser only if it also refuses a verified copy, compiled without regard to the host's MIME type.
    return WebAssembly.compile(await (await fetchChecked(url)).arrayBuffer());
  });
  compiled.catch((error) => failUnlessDamaged(error instanceof TypeError ? "download" : "wasm", error.message));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, withoutOpenGL(imports)) };
  };
}

/** Start the downloads. The promise resolves when every file has arrived or failed. */
export function download() {
  const requests = files.downloads.map((file) => ({ ...file, response: realFetch(file.url) }));
  const watched = requests.map((file) =>
    file.response.then((arrived) => watch(arrived, file), () => fail("download", fileName(file.url))),
  );
  const downloaded = Promise.all([parsed, ...watched]);
  downloaded.then(() => showSentence(byId("loading-text"), "boot.starting"));

  /** @type {Map<string, Promise<Response>>} */
  const started = new Map();
  for (const { url, wantedAs, response } of requests) {
    started.set(absolute(wantedAs), url.endsWith(".pack") ? response.then(unpack) : response);
    if (url.endsWith(".wasm")) compileEarly(url, response, downloaded);
  }
  window.fetch = (url, ...rest) => {
    const address = absolute(String(url));
    const early = started.get(address);
    started.delete(address);
    return early ?? realFetch(url, ...rest);
  };
  return downloaded;
}
