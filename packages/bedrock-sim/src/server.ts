import { once } from "node:events";
import { createServer, type ServerHttp2Stream } from "node:http2";
import type { AddressInfo, Socket } from "node:net";

export interface LoopbackServer {
  endpoint: string;
  /** Drops open connections instead of waiting for them. */
  close(): Promise<void>;
}

/** Serves cleartext HTTP/2, which is what the AWS SDK's default handler speaks to an `http:` endpoint. */
export async function listen(
  onRequest: (stream: ServerHttp2Stream, path: string, raw: string) => void,
): Promise<LoopbackServer> {
  const server = createServer();
  const sockets = new Set<Socket>();
  server.on("connection", (socket: Socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  server.on("stream", (stream: ServerHttp2Stream, headers) => {
    const chunks: Buffer[] = [];
    // A caller may hang up at any point.
    stream.on("error", () => {});
    stream.on("data", (chunk: Buffer) => chunks.push(chunk));
    stream.once("end", () => {
      if (!stream.aborted) onRequest(stream, headers[":path"] ?? "", Buffer.concat(chunks).toString());
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        for (const socket of sockets) socket.destroy();
      }),
  };
}
