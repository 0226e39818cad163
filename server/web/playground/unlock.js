// Asks for the signing key, when the daemon wants signatures.
import { find, messageOf, onSubmit } from "../shared/dom.js";
import { Refusal } from "../shared/server.js";

/** @import { App } from "./main.js" */

const FORBIDDEN = 403;

/** @param {App} app */
export function startUnlock({ state, client }) {
  const form = find("unlock", HTMLFormElement);
  const input = find("key", HTMLInputElement);
  state.watch("change", () => {
    form.hidden = !client.isLocked;
    find("bench", HTMLElement).classList.toggle("locked", client.isLocked);
  });

  if (!window.isSecureContext) {
    find("unlock-entry", HTMLElement).hidden = true;
    find("unlock-help", HTMLElement).textContent =
      "Browsers let a page sign only over HTTPS or on localhost. Open this one that way, or " +
      "paste a URL from “coppice sign” below.";
  }

  onSubmit(form, async () => {
    try {
      await client.unlock(input.value.trim(), state.firstRequest);
      form.reset();
      state.refresh();
      find("copy-url", HTMLElement).focus({ preventScroll: true });
    } catch (error) {
      const isWrong = error instanceof Refusal && error.status === FORBIDDEN;
      const problem = isWrong ? "The server does not accept that key." : messageOf(error);
      find("unlock-problem", HTMLElement).textContent = problem;
    }
  });
}
