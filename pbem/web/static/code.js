// The form for a mailed code.
import { $ } from "./dom.js";
import { complain } from "./messages.js";

// A phone may copy only the whole subject, where the game's name can have digits too.
const CODE = /\b\d{3}[\s-]?\d{3}\b/;

export function onCode(pair) {
  let checking = false;
  async function check() {
    if (checking) return;
    checking = true;
    try {
      await pair($("code").value);
      $("code").value = "";
    } catch (problem) {
      complain(problem, $("pairing-note"));
      $("code").select();
    } finally {
      checking = false;
    }
  }
  $("code").form.onsubmit = (event) => {
    event.preventDefault();
    check();
  };
  $("code").oninput = ({ target }) => {
    const code = target.value.match(CODE)?.[0];
    if (!code) return;
    target.value = code;
    check();
  };
}

// With a problem no new code was mailed, and the spare one has letters.
export function showCodeStatus({ problem, mail, trouble }) {
  const text = problem ?? mail;
  if ($("mailed").textContent !== text) $("mailed").textContent = text;
  $("mailed").classList.toggle("problem", trouble);
  $("code").inputMode = problem ? "text" : "numeric";
}
