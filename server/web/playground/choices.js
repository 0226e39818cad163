// A group of radio buttons, which gives every picker the same keys and one tab stop.
import { make } from "../shared/dom.js";

/** @typedef {{ value: string, content: (Node | string)[], hint?: string }} Choice */

let groupCount = 0;

/**
 * Fills `parent` with the choices.
 * @param {HTMLElement} parent
 * @param {string} label
 * @param {Choice[]} choices
 * @param {(value: string) => void} onPick
 * @returns {(value: string | undefined) => void} which marks one as picked
 */
export function offer(parent, label, choices, onPick) {
  const name = `choice-${groupCount++}`;
  const inputs = choices.map(({ value }) =>
    make("input", { type: "radio", name, value, onchange: () => onPick(value) }),
  );
  const labels = choices.map(({ content, hint = "" }, index) =>
    make("label", { className: "choice", title: hint }, inputs[index], ...content),
  );
  parent.role = "radiogroup";
  parent.ariaLabel = label;
  parent.replaceChildren(...labels);

  return (value) => {
    for (const input of inputs) input.checked = input.value === value;
  };
}
