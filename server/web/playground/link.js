// The URL of the present request: its form, copying it, and opening one that is pasted over it.
import { find, messageOf, onSubmit } from "../shared/dom.js";
import { amend, isLoop } from "../shared/request.js";
import { offer } from "./choices.js";
import { copyOnClick } from "./clipboard.js";
import { convert, outputOf, outputsOf } from "./outputs.js";
import { oneAtATime } from "./timing.js";

/** @import { Output } from "./outputs.js" */
/** @import { App } from "./main.js" */

/** @param {App} app */
function startOutputs({ state, stage }) {
  /**
   * The still of a paused loop is the frame that is showing.
   * @param {Output} output
   */
  function pick(output) {
    const request = convert(state.request, output);
    const phase = stage.player.pausedPhase;
    state.set(phase === undefined || isLoop(request) ? request : amend(request, { phase }));
  }
  /** @type {Output[]} */
  let outputs = [];
  /** @type {(value: string) => void} */
  let mark;

  state.watch("change", () => {
    if (outputs !== outputsOf(state.request)) {
      outputs = outputsOf(state.request);
      const choices = outputs.map(({ label, hint }, index) => ({
        value: String(index),
        content: [label],
        hint,
      }));
      mark = offer(find("outputs", HTMLElement), "Format", choices, (index) =>
        pick(outputs[Number(index)]),
      );
    }
    mark(String(outputs.indexOf(outputOf(state.request))));
  });
}

/** @param {App} app */
export function startLink(app) {
  const { state, client } = app;
  const input = find("url", HTMLInputElement);
  const problem = find("url-problem", HTMLElement);

  startOutputs(app);
  copyOnClick(find("copy-url", HTMLButtonElement), input);

  const show = oneAtATime(async () => {
    input.value = await client.urlOf(state.request);
    input.scrollLeft = input.scrollWidth;
    problem.textContent = state.problem;
  });
  state.watch("change", show);

  onSubmit(find("link", HTMLFormElement), () => {
    try {
      state.open(state.read(input.value));
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  });
}
