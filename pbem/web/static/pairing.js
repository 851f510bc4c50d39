// The dialog that asks for the mailed code, while a command waits.
import { onCode, showCodeStatus } from "./code.js";
import { $ } from "./dom.js";
import { get, pause, post } from "./server.js";
import { Sheet } from "./sheet.js";

const ASK_EVERY_MS = 1500;

export class Pairing {
  command = null;
  #sheet;

  constructor(send, onClose) {
    this.#sheet = new Sheet($("pairing"), () => {
      this.command = null;
      onClose();
    });
    onCode(async (code) => {
      const { command } = this;
      await post("pair", { code });
      this.close();
      send(command);
    });
    $("new-code").onclick = () => send({ ...this.command, new_code: true });
  }

  open({ new_code, ...command }, { turn, mailto, ...status }) {
    this.command = command;
    showCodeStatus(status);
    $("waiting").textContent = turn ?? command.label ?? command.words;
    $("by-mail").hidden = !mailto;
    if (mailto) $("by-mail").querySelector("a").href = mailto;
    if (new_code) $("code").value = "";
    this.#sheet.open();
    $("code").focus();
    if (!status.problem) this.#followMail(command);
  }

  close() {
    this.#sheet.close();
  }

  // Even a mail that has gone can bounce.
  async #followMail(command) {
    while ((await pause(ASK_EVERY_MS), this.command === command)) {
      const status = !document.hidden && (await get("code").catch(() => null));
      if (status && this.command === command) showCodeStatus(status);
    }
  }
}
