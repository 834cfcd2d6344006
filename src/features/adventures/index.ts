// All that another feature may use.
export * from "./model.ts";
export { correctStatBlock, statCorrections } from "./monsters/store/statCorrections.ts";
