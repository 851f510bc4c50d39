// The page shows one problem at most, until its reader does something else.
import { $ } from "./dom.js";

const TOAST_MS = 9000;
let shown = null, toastTimer;

export const plain = (text) => text.replaceAll("`", "");

// Words in `backticks` are a command, and read as nonsense unless they stand out.
function write(node, text) {
  const line = document.createElement("span");
  text.split("`").forEach((part, index) => line.append(index % 2 ? Object.assign(document.createElement("code"), { textContent: part }) : part));
  node.replaceChildren(...(text ? [line] : []));
}

export function complain({ message, status }, node = $("toast")) {
  settle();
  if (node === $("toast")) toast("");
  shown = { node, before: node.textContent, unanswered: status === 0 };
  write(node, message);
  node.classList.add("problem");
}

// With a node, only a problem that stands there.
export function settle(node = shown?.node) {
  if (!shown || shown.node !== node) return;
  node.textContent = shown.before;
  node.classList.remove("problem");
  shown = null;
}

// The server has been heard from again.
export function settleUnanswered() {
  if (shown?.unanswered) settle();
}

export function toast(text) {
  settle($("toast"));
  write($("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => shown?.node === $("toast") || $("toast").replaceChildren(), TOAST_MS);
}

for (const type of ["click", "input", "submit"]) document.addEventListener(type, ({ detail }) => detail > 1 || settle(), true);
$("toast").onclick = () => toast("");
