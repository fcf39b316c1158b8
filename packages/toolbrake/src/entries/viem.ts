export type { Allow } from "../onchain/allow.js";
export { type ChainlinkOptions, chainlinkPrice } from "../onchain/chainlink.js";
export { type CoinGeckoOptions, coinGeckoPrice } from "../onchain/coingecko.js";
export { type GuardedAccount, type GuardedAccountOptions, guardedAccount } from "../onchain/guarded-account.js";
export type { PriceSource, PricingOptions, Token } from "../onchain/options.js";
export {
  type EstimateOptions,
  priceTransaction,
  type TransactionPrice,
  type TransactionToPrice,
  transactionCost,
} from "../onchain/transaction-cost.js";
