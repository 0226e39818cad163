// Finds and makes elements. Strings become text nodes, so nothing here can be read as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Handles a form in the page, so that what was typed goes nowhere.
 * @param {HTMLFormElement} form
 * @param {() => void} handle
 */
export function onSubmit(form, handle) {
  form.onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * "wind_from" as "Wind from".
 * @param {string} name
 */
export const titleOf = (name) =>
  name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_.]/g, " ");

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
