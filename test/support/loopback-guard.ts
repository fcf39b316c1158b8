import { BlockList, isIP, Socket } from "node:net";

const loopback = new BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

function isLoopback(host: string): boolean {
  const version = isIP(host);
  return version ? loopback.check(host, version === 4 ? "ipv4" : "ipv6") : host.toLowerCase() === "localhost";
}

/** Reads `connect(port, host)`, `connect(path)`, `connect(options)` and the array that `net.connect` passes on. */
function hostOf(args: unknown[]): string {
  const [first, second] = args.flat();
  if (typeof first !== "object") return typeof second === "string" ? second : "localhost";
  const { host, path } = first as { host?: string; path?: string };
  return path || !host ? "localhost" : host;
}

// net, tls, http, http2 and fetch all connect through this method, and the DNS lookup happens inside it.
// The test files of a worker share the class, so each one replaces the last one's guard instead of wrapping it.
const UNGUARDED = Symbol.for("loopback-only.connect");
const prototype = Socket.prototype as unknown as Record<"connect" | typeof UNGUARDED, (...args: unknown[]) => Socket>;
prototype[UNGUARDED] ??= prototype.connect;

/** Every refusal so far, since the code under test may have swallowed it. */
export const refused: Error[] = [];

prototype.connect = function connectOnLoopback(...args) {
  const host = hostOf(args);
  if (isLoopback(host)) return prototype[UNGUARDED].apply(this, args);
  const error = new Error(`Refused a connection to ${host}: tests may reach loopback only. Use a local endpoint.`);
  refused.push(error);
  throw error;
};
