import { ByteBuffer, SIZE_PREFIX_LENGTH } from "flatbuffers";
import { ServerFrame } from "../wire/syncnet";

const normalClosure = 1000;

export interface Listener {
  opened(): void;
  /** Gets the frames that one WebSocket message completed. */
  received(frames: ServerFrame[]): void;
  closed(): void;
}

/** The syncnet address of the shard that served the page. */
export function homeAddress(): string {
  return `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/sync`;
}

/** A syncnet stream. A message may hold any part of any number of frames. */
export class Connection {
  private readonly socket: WebSocket;
  private rest = new Uint8Array();

  constructor(url: string, listener: Listener) {
    this.socket = new WebSocket(url);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => listener.opened();
    this.socket.onclose = () => listener.closed();
    this.socket.onmessage = (event: MessageEvent<ArrayBuffer>) => listener.received(this.split(new Uint8Array(event.data)));
  }

  send(frame: Uint8Array): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(frame);
  }

  /** The listener hears no more. */
  close(): void {
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close(normalClosure);
  }

  private split(message: Uint8Array): ServerFrame[] {
    const bytes = new Uint8Array(this.rest.length + message.length);
    bytes.set(this.rest);
    bytes.set(message, this.rest.length);
    const view = new DataView(bytes.buffer);
    const frames: ServerFrame[] = [];
    let at = 0;
    while (at + SIZE_PREFIX_LENGTH <= bytes.length) {
      const start = at + SIZE_PREFIX_LENGTH;
      const end = start + view.getUint32(at, true);
      if (end > bytes.length) break;
      frames.push(ServerFrame.getRootAsServerFrame(new ByteBuffer(bytes.subarray(start, end))));
      at = end;
    }
    this.rest = bytes.subarray(at);
    return frames;
  }
}
