// The bare address: the list of one's games, and the way to it by a mailed code.
import { keepAccount } from "./account.js";
import { onCode, showCodeStatus } from "./code.js";
import { $, page, recall, remember } from "./dom.js";
import { complain } from "./messages.js";
import { post } from "./server.js";

const MEMORY = "pbem sign-in";
const CODE_MS = 10 * 60000;
let address;

function awaitCode(asked) {
  $("address").value = address = asked.address;
  showCodeStatus(asked.status);
  $("sign-in").open = true;
  $("code-step").hidden = false;
  $("code").value = "";
  $("code").focus();
}

async function ask(typed, again) {
  try {
    const asked = { address: typed, status: await post("code", { address: typed, again }), at: Date.now() };
    remember(MEMORY, asked);
    awaitCode(asked);
  } catch (problem) {
    complain(problem, $("address-note"));
  }
}

$("address").form.onsubmit = (event) => {
  event.preventDefault();
  ask($("address").value, false);
};
$("new-code").onclick = () => ask(address, true);
onCode(async (code) => {
  await post("pair", { address, code });
  remember(MEMORY, null);
  location.assign(`${page.root}/`);
});
keepAccount(({ paired, title }) => (paired === page.paired ? (document.title = title) : location.reload()));

const kept = recall(MEMORY);
if (kept?.at > Date.now() - CODE_MS) awaitCode(kept);
else remember(MEMORY, null);
