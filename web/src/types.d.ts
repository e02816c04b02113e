interface GameFile {
  path: string;
  bytes: Uint8Array;
  /** In milliseconds since 1970. */
  modified: number;
}

interface Remote {
  openSocket(url: string): number;
  sendMessage(socket: number, text: string): void;
  takeMessage(socket: number): string | undefined;
  whyClosed(socket: number): string | undefined;
  closeSocket(socket: number): void;
  setTitle(title: string): void;
  holdSeat(link: string | undefined): void;
}

/** What the game calls. src/platform/browser/page.rs is the other side, and says what each does. */
interface Page extends Remote {
  takeStoredFiles(): GameFile[];
  keep(path: string, bytes: Uint8Array, modified: number): void;
  forget(path: string): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  pickFiles(): void;
  takeOpenedFiles(): GameFile[];
  address(): string;
  showLink(link: string, about: string): void;
  takeLink(): string | undefined;
  setCaret(down: number | undefined): void;
  setOnField(isOnField: boolean): void;
  takeTyping(): string;
  beginFrame(): boolean;
  loseGraphics(): void;
}

declare var ironwakePage: Page;
/** For the console and the tests. */
declare var ironwake: typeof import("./ironwake.js");
