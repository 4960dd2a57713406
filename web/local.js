// The game with no server: the session runs in a worker, and a service worker keeps the site for use offline.

import { ROOT } from "./address.js";
import { warnUnsaved } from "./storage.js";

const CANNOT_RUN = "This browser cannot run Boggle. Try a current Firefox, Chrome or Safari.";
const DID_NOT_LOAD =
  "Boggle did not load. Check the connection and reload, or try a current Firefox, Chrome or Safari.";

/**
 * Starts the worker.
 * @returns {Backend}
 */
export function localBackend() {
  if (typeof WebAssembly !== "object" || typeof Worker !== "function") throw new Error(CANNOT_RUN);
  const worker = new Worker(new URL("site/worker.js", import.meta.url), { type: "module" });
  worker.onmessage = warnUnsaved;
  const broken = new Promise((_, reject) => (worker.onerror = () => reject(new Error(DID_NOT_LOAD))));

  /** @type {(call: string, request?: object, name?: string) => MessagePort} */
  const send = (call, request, name) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ call, name, request: JSON.stringify(request) }, [port2]);
    return port1;
  };
  /** @type {(call: string, request?: object, name?: string) => Promise<any>} */
  const ask = async (call, request, name) => {
    const reply = new Promise((resolve) => (send(call, request, name).onmessage = ({ data }) => resolve(data)));
    const { answer, sentence } = await reply;
    if (sentence !== undefined) throw new Error(sentence ?? DID_NOT_LOAD);
    return answer;
  };

  return {
    async options() {
      const options = await Promise.race([ask("options"), broken]);
      // Only now, so that it finds the large file in the browser's cache. Without it, the game still plays online.
      navigator.serviceWorker?.register(new URL("service-worker.js", ROOT)).catch(() => {});
      return options;
    },
    prepare: (request) => ask("prepare", request).catch(() => {}),
    open: (request) => ask("open", request),
    define: (request) => ask("define", request),
    tool: (name, request) => ask("tool", request, name),
    connect(events) {
      const port = send("link");
      port.onmessage = ({ data }) => events.message(data);
      queueMicrotask(events.open);
      return {
        send: (text) => port.postMessage(text),
        close() {
          port.onmessage = null;
          port.postMessage(null);
        },
      };
    },
  };
}
