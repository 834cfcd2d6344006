// All that another feature may use.
export * from "./model.ts";
