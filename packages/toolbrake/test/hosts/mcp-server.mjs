import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod/v4";

const text = (value) => ({ content: [{ type: "text", text: value }] });
const seen = [];

serveStdio(() => {
  const server = new McpServer({ name: "shop", version: "1.0.0" });
  const add = (name, fields, answer) =>
    server.registerTool(name, { description: `The ${name} tool.`, inputSchema: z.object(fields) }, answer);
  add("order", { item: z.string() }, ({ item }) => {
    seen.push(item);
    return text(`Ordered ${item}.`);
  });
  add("take_orders", {}, () => text(JSON.stringify(seen.splice(0))));
  add("catalogue", {}, () => text("One more product, in stock.\n".repeat(20_000)));
  add("refund", { id: z.number() }, () => ({ ...text("The refunds desk is closed."), isError: true }));
  return server;
});
