// Buttons that copy what an element shows.

const NOTICE_MS = 1600;

/**
 * Browsers give the clipboard only to HTTPS and localhost. Elsewhere the selection is copied.
 * @param {HTMLElement} source
 */
async function copy(source) {
  const isInput = source instanceof HTMLInputElement;
  try {
    await navigator.clipboard.writeText(isInput ? source.value : (source.textContent ?? ""));
    return true;
  } catch {
    if (isInput) source.select();
    else getSelection()?.selectAllChildren(source);
    return document.execCommand("copy");
  }
}

/**
 * @param {HTMLButtonElement} button whose last child is its label
 * @param {HTMLElement} source
 */
export function copyOnClick(button, source) {
  const label = button.lastElementChild ?? button;
  const usual = label.textContent;
  button.onclick = async () => {
    label.textContent = (await copy(source)) ? "Copied" : "Selected";
    setTimeout(() => (label.textContent = usual), NOTICE_MS);
  };
}
