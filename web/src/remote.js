// Remote play: the game's WebSockets, the tab's title, and the seat to come back to on a reload.

/** @typedef {{ socket?: WebSocket, unsent: string[], unread: string[], whyClosed?: string }} Line */

const SEAT = `ironwake seat ${location.pathname}`;

/** @type {Map<number, Line>} */
const lines = new Map();
let opened = 0;
let isStopped = false;
let heldSeat = withStorage((storage) => storage.getItem(SEAT));

/**
 * A browser may refuse a page its storage.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A hidden tab gets no frames. */
function keepUp() {
  if (document.hidden && !isStopped) globalThis.ironwake?.keepUp();
}
setInterval(keepUp, 1000);

/** @type {Remote} */
export const remote = {
  openSocket(url) {
    /** @type {Line} */
    const line = { unsent: [], unread: [] };
    lines.set(++opened, line);
    try {
      const socket = new WebSocket(url);
      line.socket = socket;
      socket.onopen = () => {
        for (const text of line.unsent.splice(0)) socket.send(text);
      };
      socket.onmessage = ({ data }) => {
        line.unread.push(String(data));
        keepUp();
      };
      socket.onclose = () => {
        line.whyClosed = "The server cannot be reached.";
        keepUp();
      };
    } catch {
      line.whyClosed = "The browser refuses that address. An https: page needs an https: server.";
    }
    return opened;
  },
  sendMessage(id, text) {
    const line = lines.get(id);
    if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(text);
    else line?.unsent.push(text);
  },
  takeMessage: (id) => lines.get(id)?.unread.shift(),
  whyClosed: (id) => lines.get(id)?.whyClosed,
  closeSocket(id) {
    lines.get(id)?.socket?.close();
    lines.delete(id);
  },
  setTitle(title) {
    document.title = title;
  },
  // Not in the address bar, where it would be taken for the link to send.
  holdSeat(link) {
    withStorage((storage) => (link ? storage.setItem(SEAT, link) : storage.removeItem(SEAT)));
  },
};

/** The link of the battle that the tab had before it was reloaded. It is given only once. */
export function takeHeldSeat() {
  const link = heldSeat;
  heldSeat = undefined;
  return link;
}

/** The other player should see this one go when the game has stopped. */
export function hangUp() {
  isStopped = true;
  document.title = "Ironwake";
  for (const line of lines.values()) line.socket?.close();
}
