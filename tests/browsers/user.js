import { eventually } from "./programs.js";

// The guard against double taps would take a driver's quick click on the same spot for the second of two.
const FIND_CONTROL = `
  if (document.querySelector(".shield")) return null;
  const nameOf = (control) => control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
  const control = [...document.querySelectorAll("a, button, input, textarea")]
    .find((one) => !one.disabled && (arguments[1] ? nameOf(one).includes(arguments[0]) : nameOf(one).trim() === arguments[0]));
  control?.scrollIntoView({ block: "center" });
  return control;`;

/** What a user does, in terms of any of the drivers. Controls are found by their names. */
export function userOf(browser) {
  const find = (name, inPart = false) =>
    eventually(() => browser.run(FIND_CONTROL, [name, inPart]), `a control named “${name}”`);
  const see = (pattern, selector = "body") =>
    eventually(async () => {
      const text = await browser.run("return document.querySelector(arguments[0]).innerText", [selector]);
      if (!pattern.test(text.replace(/\s+/g, " ").trim())) throw new Error(`It reads: ${text}`);
      return true;
    }, `${pattern} in ${selector}`);
  return {
    ...browser,
    see,
    tap: async (name, inPart) => browser.click(await find(name, inPart)),
    fill: async (name, text) => browser.type(await find(name), text),
    type: async (selector, text) =>
      browser.type(
        await eventually(
          () => browser.run("return document.querySelector(arguments[0])", [selector]),
          selector,
        ),
        text,
      ),
    saved: () => see(/^Saved$/, "[data-testid=save-state]"),
    visit: (address) => browser.run("location.hash = arguments[0]", [address]),
    until: (expression) => eventually(() => browser.run(`return ${expression}`, []), expression),
  };
}
