// A process that signs a transaction and never sends it. It ends by itself, or after it has waited for the ledger.
import { createClient, http } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { guardedAccount } from "../../src/entries/viem.js";
import { spendBrake } from "../../src/index.js";

const [url, mode] = process.argv.slice(2);
const account = guardedAccount(privateKeyToAccount(generatePrivateKey()), {
  brake: spendBrake({ onCharge: ({ usd }) => console.log(`charged ${usd}`) }),
  nativeUsd: () => 2000,
  client: createClient({ transport: http(url) }),
  receiptTimeoutMs: mode === "wait" ? 300 : 3_600_000,
});
await account.signTransaction({ chainId: 1, to: account.address, gas: 21_000n, maxFeePerGas: 10n ** 10n });
if (mode === "wait") await account.settled();
console.log("done");
