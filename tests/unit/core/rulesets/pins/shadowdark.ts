// Copied from the sources that each topic names. A class line is XP; hit dice; THAC0; saves; spells.
export default {
  classLines: [["Any class", 4, "30"]],
  rows: [
    ["abilities", "1–3 | −4"],
    ["reaction", "10–11 | Curious"],
    ["morale", "15–20 | They stand"],
    ["wandering", "1 | Something comes"],
    ["difficulty", "Extreme | 18"],
  ],
  answers: [
    ["surprise", "one turn before initiative"],
    ["initiative", "clockwise"],
    ["combat", "move near twice"],
    ["time", "10 rounds to the hour"],
    ["doors", "DC 12"],
    ["searching", "no roll"],
    ["falling", "d6 damage for each 10 feet"],
    ["resting", "8 hours"],
    ["healing", "d4 + Constitution rounds"],
    ["light", "an hour of real time"],
    ["movement", "near up to 30"],
  ],
};
