// A game's page: puts the server's panels in place, and sends what the player asks.
import { keepAccount } from "./account.js";
import { fill } from "./board.js";
import { $, onPress, page, place, recall, remember, words } from "./dom.js";
import { complain, settleUnanswered, toast } from "./messages.js";
import { Pairing } from "./pairing.js";
import { Feed, post } from "./server.js";
import { offerLink } from "./share.js";
import { Sheet } from "./sheet.js";
import { Turn } from "./turn.js";

const memory = `pbem ${page.game} ${page.seat}`;
const feed = new Feed(JSON.parse($("view").textContent));
const turn = new Turn(feed.view, keepDraft);
const pairing = new Pairing(send, keepDraft);
const sharing = new Sheet($("sharing"));
let sending = null; // the command on its way
let playedCard = null; // so that the second half of a double tap is not shown as a mistake

const refreshGames = keepAccount(({ paired, waiting }) => {
  $("elsewhere").textContent = waiting;
  $("elsewhere").hidden = !waiting;
  if (paired !== page.paired) feed.refresh();
});

function keepDraft() {
  const draft = turn.draft?.words, { command } = pairing;
  remember(memory, (draft || command) && { card: feed.view.card, draft, command });
}

function update(view, before) {
  document.title = view.title;
  for (const [name, html] of Object.entries(view.panels)) place($(name), html);
  offerZone();
  if (view.seq !== before.seq) {
    $("news").textContent = view.news.join(" ");
    settleUnanswered();
  }
  if (view.said) $("to-talk").classList.add("unread");
  const draft = turn.draft?.words;
  if (!turn.update(view)) return;
  const played = view.scenes.find((scene) => scene.seq > before.seq)?.play;
  if (draft && !sending && played !== draft) complain({ message: words.moved_on });
  if (draft && pairing.command?.words === draft) pairing.close();
  keepDraft();
}

// The browser's own zone, unless the player's dates already read the same in winter and in summer.
function offerZone() {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone, button = $("zone");
  const clocks = (timeZone) => [0, 6].map((month) => new Date(new Date().getFullYear(), month).toLocaleString("en", { timeZone })).join();
  if (!(button && own && feed.view.zone)) return;
  try {
    button.hidden = clocks(own) === clocks(feed.view.zone);
  } catch {
    button.hidden = false; // the browser does not know the player's zone
  }
  button.textContent = fill(words.use_zone, { zone: own });
  button.dataset.do = `timezone ${own}`;
}

const commandFor = (words, more) => ({ words, card: feed.view.card, request: feed.view.request, ...more });
const wordsOf = (form) => form.dataset.words.replace("{}", () => form.querySelector("input").value);

async function send(command) {
  if (sending) return false;
  sending = command;
  document.body.classList.add("busy");
  try {
    follow(command, await post("do", command));
    return true;
  } catch (problem) {
    complain(problem, command.new_code ? $("pairing-note") : undefined);
    return false;
  } finally {
    sending = null;
    document.body.classList.remove("busy");
    feed.refresh();
    refreshGames();
  }
}

function follow(command, outcome) {
  if (outcome.unpaired) pairing.open(command, outcome.unpaired);
  else pairing.close();
  keepDraft();
  if (outcome.unpaired) return;
  const form = [...document.forms].find((form) => form.dataset.words && wordsOf(form) === command.words);
  form?.reset();
  if (outcome.stored && !form?.closest("#chat")) scrollTo({ top: 0 }); // where the result shows
  if (outcome.go_to) location.assign(outcome.go_to);
  if (outcome.said) toast(outcome.said);
  if (outcome.preview) turn.choose(outcome.preview).then(() => $("play").focus());
  if (!$("answer")) return;
  place($("answer"), outcome.answer ?? "");
  if (outcome.answer) $("answer").scrollIntoView();
}

// What was typed keeps one id until it is changed or done, so the server knows a second try for what it is.
const typedIds = new WeakMap();
for (const type of ["input", "reset"]) document.addEventListener(type, ({ target }) => typedIds.delete(target.form ?? target));
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.words) return;
  event.preventDefault();
  if (!typedIds.has(form)) typedIds.set(form, crypto.getRandomValues(new Uint32Array(3)).join("-"));
  send(commandFor(wordsOf(form), { id: typedIds.get(form) }));
});

$("play").onclick = () => {
  const { card } = feed.view;
  turn.inOrder(async () => {
    if (!turn.draft?.whole || card !== feed.view.card || card === playedCard) return;
    if ((await send(commandFor(turn.draft.words))) && !pairing.command) playedCard = card;
  });
};
$("to-talk").onclick = () => $("to-talk").classList.remove("unread");
onPress("do", (words, { dataset, textContent }) => {
  if (!dataset.sure || confirm(dataset.sure)) send(commandFor(words, { label: textContent, invitation: dataset.invitation && Number(dataset.invitation) }));
});
onPress("share", async (path) => {
  try {
    offerLink($("sharing"), (await post("share")).link + path);
    sharing.open();
  } catch (problem) {
    complain(problem);
  }
});
document.addEventListener("keydown", (press) => {
  if (press.key === "Escape" && turn.draft && !press.target.closest("input")) turn.back();
});

async function resume({ card, draft, command }) {
  if (card !== feed.view.card) return;
  if (draft && turn.draft) await turn.choose(draft);
  if (command && feed.view.code_sent) send(command);
}

$("to-talk").classList.toggle("unread", feed.view.said);
offerZone();
feed.listen(update, (connected) => {
  $("offline").hidden = connected;
  if (connected) settleUnanswered();
});
resume(recall(memory) ?? {});
