/** With no server, a service worker answers the page's requests, and stands in for its sockets. */

/** Whether this is the app that needs no server. */
export const ON_DEVICE = "device" in document.documentElement.dataset;

/** @type {Promise<void> | undefined} */
let controlling;

/** Resolves once the worker answers for this page, and at once on a server. It never rejects. */
export function hostIsThere() {
  const { serviceWorker } = navigator;
  controlling ??= new Promise((resolve) => {
    // Under a server, its own worker may have the page first.
    const ours = `${location.origin}${document.documentElement.dataset.root}/service-worker.js`;
    const check = () => serviceWorker?.controller?.scriptURL === ours && resolve();
    if (!ON_DEVICE) return resolve();
    check();
    serviceWorker?.addEventListener("controllerchange", check);
    // After a hard reload the worker is there, but leaves the page alone until it is asked.
    serviceWorker?.ready.then(({ active }) => active?.postMessage({ type: "claim" }));
  });
  return controlling;
}

/** As much of a WebSocket as socket.js uses. Each message also keeps the worker alive. */
export class DeviceSocket extends EventTarget {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  #socket = crypto.randomUUID();
  #listening = new AbortController();

  /** @param {string} url */
  constructor(url) {
    super();
    hostIsThere().then(() => {
      if (this.readyState === WebSocket.CLOSED) return;
      const { serviceWorker } = navigator;
      serviceWorker.addEventListener("message", ({ data }) => this.#hear(data), { signal: this.#listening.signal });
      serviceWorker.startMessages();
      this.readyState = WebSocket.OPEN;
      this.#post({ type: "open", url });
    });
  }

  /** @param {string} text */
  send(text) {
    this.#post({ type: "send", text });
  }

  close() {
    if (this.readyState === WebSocket.OPEN) this.#post({ type: "close" });
    this.readyState = WebSocket.CLOSED;
    this.#listening.abort();
  }

  /** No text means that the worker has started afresh, and knows nothing of it. @param {{socket?: string, text?: string}} message */
  #hear({ socket, text }) {
    if (socket === this.#socket)
      this.dispatchEvent(text ? new MessageEvent("message", { data: text }) : new Event("close"));
  }

  /** @param {object} message */
  #post(message) {
    navigator.serviceWorker.controller?.postMessage({ ...message, socket: this.#socket });
  }
}
