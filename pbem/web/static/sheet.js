// A dialog over the page, since Safari has had its own only from 15.4.
export class Sheet {
  #node; #onClose; #opener;

  constructor(node, onClose = () => {}) {
    this.#node = node;
    this.#onClose = onClose;
    node.querySelector("[data-close]").onclick = () => this.close();
    document.addEventListener("keydown", (press) => {
      if (!this.isOpen || !["Escape", "Tab"].includes(press.key)) return;
      press.preventDefault();
      press.stopPropagation();
      if (press.key === "Escape") return this.close();
      const stops = this.#stops(), next = stops.indexOf(document.activeElement) + (press.shiftKey ? -1 : 1);
      stops[(next + stops.length) % stops.length].focus();
    }, true);
  }

  get isOpen() {
    return !this.#node.hidden;
  }

  open() {
    if (this.isOpen) return;
    this.#opener = document.activeElement;
    this.#node.hidden = false;
    this.#stops()[0].focus();
  }

  close() {
    if (!this.isOpen) return;
    this.#node.hidden = true;
    this.#opener.focus({ preventScroll: true });
    this.#onClose();
  }

  #stops() {
    return [...this.#node.querySelectorAll("input, button, a")].filter((stop) => stop.offsetParent);
  }
}
