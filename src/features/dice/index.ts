// All that another feature may use.
export * from "./model.ts";
export { seriesOnDay } from "./rolls/store/seriesOnDay.ts";
