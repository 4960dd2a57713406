// The game with no server: the session runs in `site/worker.js`.

import { SCRIPTS } from "../base/address.js";
import { Failure } from "../base/failure.js";
import { storeEvents } from "../store/keys.js";

/**
 * Starts the worker.
 * @returns {Backend}
 */
export function workerBackend() {
  const worker = new Worker(new URL("site/worker.js", SCRIPTS), { type: "module" });
  // The worker has only one thing to say unasked.
  worker.onmessage = () => storeEvents.dispatchEvent(new Event("unsaved"));
  const broken = new Promise((_, reject) => {
    worker.onerror = () => reject(new Failure({ key: "error.did_not_load" }));
  });

  /** @type {Set<MessagePort>} Those that wait for an answer. Older Safaris drop a port that nothing else refers to. */
  const waiting = new Set();

  /** @type {(call: string, request?: object, name?: string) => MessagePort} */
  const send = (call, request, name) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ call, name, request: JSON.stringify(request) }, [port2]);
    return port1;
  };
  /** @type {(call: string, request?: object, name?: string) => Promise<any>} */
  const ask = async (call, request, name) => {
    const port = send(call, request, name);
    waiting.add(port);
    const reply = new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
    const { answer, refused } = await Promise.race([reply, broken]).finally(() => waiting.delete(port));
    if (refused) throw new Failure(refused.phrase, refused);
    return answer;
  };

  return {
    options: () => ask("options"),
    // Whatever is wrong with it, opening the room will say.
    prepare: (request) => ask("prepare", request).catch(() => {}),
    keepPacks: (request) => ask("keep", request),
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
