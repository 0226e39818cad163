// The playground's state, which lives in the address: #v1/strip/seed=7/oak.png;ground=dark&zoom=4
import { amend, parseRequest, pathOf } from "../shared/request.js";
import { outputOf } from "./outputs.js";
import { whenSettled } from "./timing.js";

/** @import { Changes, Request } from "../shared/request.js" */
/** @import { Spec } from "./spec.js" */

const FIRST_REQUEST = "v1/strip/seed=7/oak.png";

/** How the page shows the picture. None of it reaches the daemon. */
const FIRST_VIEW = { ground: "meadow", zoom: "fit", engine: "PixiJS" };

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 200;

/** Fires "change" when the request changes, and "view" when the view does. */
export class State extends EventTarget {
  #spec;

  firstRequest = parseRequest(FIRST_REQUEST);

  /** With the values that the present output does not take, which return when another does. */
  request = this.firstRequest;
  view = FIRST_VIEW;

  /** Why the address could not be read, if it could not. */
  problem = "";

  /** @param {Spec} spec */
  constructor(spec) {
    super();
    this.#spec = spec;
    this.#readAddress();
    window.addEventListener("hashchange", () => {
      this.#readAddress();
      this.dispatchEvent(new Event("view"));
      this.refresh();
    });
  }

  /**
   * Throws an error that is fit to show, if the playground cannot open `url`.
   * @param {string} url
   */
  read(url) {
    const request = this.#spec.respell(parseRequest(url));
    if (!outputOf(request) || this.#spec.parametersOf(request).length === 0) {
      throw new Error(`The playground cannot show ${request.route} URLs of .${request.format}.`);
    }
    return request;
  }

  /**
   * Goes to another picture, from which the browser's Back button returns.
   * @param {Request} request
   */
  open(request) {
    this.#writeAddress();
    this.request = request;
    if (this.#address !== location.hash) history.pushState(null, "", this.#address);
    this.set(request);
  }

  /** @param {Request} request */
  set(request) {
    this.request = request;
    this.problem = "";
    this.#writeAddressSoon();
    this.refresh();
  }

  /** @param {Changes} changes */
  change(changes) {
    this.set(amend(this.request, changes));
  }

  /** @param {Partial<typeof FIRST_VIEW>} changes */
  changeView(changes) {
    this.view = { ...this.view, ...changes };
    this.#writeAddressSoon();
    this.dispatchEvent(new Event("view"));
  }

  refresh() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Calls `listener` now, and after each event of that type.
   * @param {"change" | "view"} type
   * @param {() => void} listener
   */
  watch(type, listener) {
    this.addEventListener(type, listener);
    listener();
  }

  get #address() {
    const first = new URLSearchParams(FIRST_VIEW);
    const changed = Object.entries(this.view).filter(([key, value]) => value !== first.get(key));
    const view = changed.length > 0 ? `;${new URLSearchParams(changed)}` : "";
    return `#${pathOf(this.#spec.fit(this.request))}${view}`;
  }

  #writeAddress() {
    history.replaceState(null, "", this.#address);
  }

  #writeAddressSoon = whenSettled(ADDRESS_DELAY_MS, () => this.#writeAddress());

  #readAddress() {
    const [url, query] = location.hash.slice(1).split(/;(?=(?:ground|zoom|engine)=)/);
    const view = new URLSearchParams(query);
    this.view = {
      ground: view.get("ground") ?? FIRST_VIEW.ground,
      zoom: view.get("zoom") ?? FIRST_VIEW.zoom,
      engine: view.get("engine") ?? FIRST_VIEW.engine,
    };
    try {
      this.request = this.read(url || FIRST_REQUEST);
      this.problem = "";
    } catch (error) {
      this.problem = /** @type {Error} */ (error).message;
    }
  }
}
