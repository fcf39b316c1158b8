import { once } from "node:events";
import http2 from "node:http2";
import net from "node:net";
import tls from "node:tls";

/** Loads the guard over a socket class that connects to nothing, and hands back the hooks that it registers. */
function guardStub() {
  const connect = jest.fn();
  class Socket {}
  Socket.prototype.connect = connect;
  const hooks = ["afterEach", "afterAll"].map((name) => jest.spyOn(globalThis, name).mockImplementation(() => {}));
  jest.resetModules();
  jest.doMock("node:net", () => ({ ...net, Socket }));
  require("./loopback-only.js");
  const [endTest, endFile] = hooks.map((hook) => hook.mock.calls[0][0]);
  jest.restoreAllMocks();
  expect(Socket.prototype.connect).not.toBe(connect);
  return { socket: new Socket(), connect, endTest, endFile };
}

describe("on a stub socket", () => {
  test.each([
    [[80]],
    [[80, () => {}]],
    [[80, "127.0.0.1"]],
    [["/tmp/test.sock"]],
    [[{ path: "/tmp/test.sock", host: "example.invalid" }]],
    [[{ port: 80 }]],
    [[{ port: 80, host: "LocalHost" }]],
    [[{ port: 80, host: "127.8.9.10" }]],
    [[{ port: 80, host: "::ffff:127.0.0.1" }]],
    [[[{ port: 80, host: "::1" }, null]]],
  ])("connect(...%j) goes ahead", (args) => {
    const { socket, connect, endTest } = guardStub();
    socket.connect(...args);
    expect(connect).toHaveBeenCalledWith(...args);
    expect(endTest).not.toThrow();
  });

  test.each([
    [[80, "192.0.2.1"]],
    [["80", "example.invalid"]],
    [[{ port: 80, host: "2001:db8::1" }]],
    [[{ port: 80, host: "127.0.0.1.example.invalid" }]],
    [[{ port: 80, host: "localhost.example.invalid", path: null }]],
    [[[{ port: 80, host: "example.invalid" }, null]]],
  ])("connect(...%j) is refused", (args) => {
    const { socket, connect } = guardStub();
    expect(() => socket.connect(...args)).toThrow("loopback only");
    expect(connect).not.toHaveBeenCalled();
  });

  test.each(["endTest", "endFile"])("a swallowed refusal fails at %s, once", (hook) => {
    const guard = guardStub();
    expect(() => guard.socket.connect(80, "example.invalid")).toThrow();
    expect(guard[hook]).toThrow("example.invalid");
    expect(guard[hook]).not.toThrow();
  });
});

test.each([
  ["net", (port) => once(net.connect(port, "127.0.0.1").resume(), "close")],
  ["tls", (port) => once(tls.connect(port, "127.0.0.1"), "close")],
  ["http2", (port) => once(http2.connect(`http://127.0.0.1:${port}`), "close")],
  ["fetch", (port) => fetch(`http://127.0.0.1:${port}`)],
])("%s connects through the guard", async (_, open) => {
  expect(net.Socket.prototype.connect.name).toBe("connectOnLoopback");
  const server = net.createServer((socket) =>
    socket
      .on("error", () => {})
      .resume()
      .end("not a protocol\r\n\r\n"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const guard = jest.spyOn(net.Socket.prototype, "connect");
  try {
    await open(server.address().port).catch(() => {});
    expect(guard.mock.calls[0].flat()[0]).toMatchObject({ host: "127.0.0.1" });
  } finally {
    guard.mockRestore();
    server.close();
  }
});

test("the metadata service and tracing are off", () => {
  expect(process.env.AWS_EC2_METADATA_DISABLED).toBe("true");
  expect(Object.keys(process.env).filter((name) => /^LANG(SMITH|CHAIN)_TRACING(_V2)?$/.test(name))).toEqual([]);
});
