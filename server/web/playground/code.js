// Shows the snippet for the chosen engine.
import { find, make } from "../shared/dom.js";
import { offer } from "./choices.js";
import { copyOnClick } from "./clipboard.js";
import { ENGINES } from "./snippets.js";
import { oneAtATime } from "./timing.js";

/** @import { App } from "./main.js" */

/** Splitting on this leaves comments and strings at the odd places. */
const TOKENS = /(^(?:\/\/|#).*$|"[^"\n]*"|'[^'\n]*')/m;

/** @param {string} code */
function highlight(code) {
  return code.split(TOKENS).map((text, index) => {
    if (index % 2 === 0) return text;
    return make("span", { className: /^["']/.test(text) ? "string" : "comment" }, text);
  });
}

/** @param {App} app */
export function startCode({ state, client }) {
  const code = find("code", HTMLElement);
  const names = Object.keys(ENGINES);
  const choices = names.map((value) => ({ value, content: [value] }));
  const mark = offer(find("engines", HTMLElement), "Engine", choices, (engine) =>
    state.changeView({ engine }),
  );

  const show = oneAtATime(async () => {
    const name = names.includes(state.view.engine) ? state.view.engine : names[0];
    const request = ENGINES[name].reads(state.request);
    mark(name);
    const snippet = ENGINES[name].write(await client.urlOf(request), request);
    const text = client.canFetch(request) ? snippet : "// This needs the signing key.";
    code.replaceChildren(...highlight(text));
  });
  state.watch("change", show);
  state.addEventListener("view", show);
  copyOnClick(find("copy-code", HTMLButtonElement), code);
}
