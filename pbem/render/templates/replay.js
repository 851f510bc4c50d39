// The replay's controls. It follows board.js and replay_game.js in one script.
const LOG_PAGE = 120; // lines in the document at a time
const PAUSE_MS = 900;
const MS_A_LETTER = 35;
const SPEEDS = [1, 2, 4];
const $ = (id) => document.getElementById(id);

document.documentElement.classList.add("live");
const data = JSON.parse($("data").textContent);
const { words } = data;
const game = new Game(data);
const board = new Board(document.querySelector(".board"), words.board);
const lastTurn = game.turns.length - 1;
const standings = [...$("standings").children];

let current = game.line(0);
let playing = null; // a new object for each press of Play, which ends any earlier loop
let speed = 1;
let logPage = null;
let fragment = ""; // of a link to the current line
let watchersLink = null;

const title = (line) => fill(line.title, line);

function describe(line, { tokens }) {
  $("card").className = line.seat === null ? "" : `seat${line.seat}`;
  $("holder").textContent = data.players[line.seat] ?? words.table;
  $("card-name").textContent = line.card?.replace(/(\d,?) /, "$1\n") ?? words.kinds[line.kind] ?? words.kinds.note;
  $("now").classList.toggle("undone", line.undone || line.kind === "undo");
  $("told").replaceChildren();
  $("told").scrollTop = 0;
  add($("told"), "b", {}, `${title(line)}.`);
  $("told").append(` ${line.told.join(" ")}${line.kind === "start" && lastTurn ? ` ${words.press_play}` : ""}`);
  if (line.card) add($("told"), "small", {}, data.meanings[line.card]);
  standings.forEach((item, seat) => {
    item.querySelector("small").textContent = data.to_go[data.distance[tokens[seat]]];
  });
}

function moveCursors(line) {
  const turn = Math.min(line.finished ? line.turn : line.turn - 1, lastTurn);
  $("slider").value = $("turn").value = turn;
  for (const end of ["x1", "x2"]) $("cursor")?.setAttribute(end, `${(100 * turn) / lastTurn}%`);
  fragment = game.turns[turn] === line.index ? `#turn=${turn}` : `#event=${line.seq}`;
  if (watchersLink) offerShare();
  try {
    history.replaceState(null, "", fragment);
  } catch {
    // Some previewers forbid it, and Safari limits how often.
  }
}

function showLog(page) {
  if (page === logPage) return;
  logPage = page;
  const first = page * LOG_PAGE, end = Math.min(first + LOG_PAGE, game.length);
  $("log").replaceChildren();
  for (let index = first; index < end; index++) {
    const line = game.line(index);
    const item = add($("log"), "li", { class: line.kind + (line.undone ? " undone" : "") });
    const button = add(item, "button", { "data-line": index, tabindex: index === first ? 0 : -1 });
    if (index === current.index) button.setAttribute("aria-current", "true");
    if (line.seat !== null) button.append(standings[line.seat].firstElementChild.cloneNode(true));
    add(button, "b", {}, title(line) + (line.card ? `: ${line.card}` : ""));
    add(button, "span", { class: "words" }, line.told.join(" "));
    add(button, "small", {}, [line.how, `#${line.seq}`].filter(Boolean).join(" · "));
  }
  $("log").scrollTop = 0;
  $("page").textContent = fill(words.turns, { first: game.line(first).turn, last: game.line(end - 1).turn });
  $("earlier").setAttribute("aria-disabled", first === 0);
  $("later").setAttribute("aria-disabled", end === game.length);
}

// The log is one stop for Tab: its current line.
function pointLogAt(index) {
  const log = $("log"), focused = log.contains(document.activeElement);
  showLog(Math.floor(index / LOG_PAGE));
  log.querySelector("[aria-current]")?.removeAttribute("aria-current");
  log.querySelector('[tabindex="0"]').tabIndex = -1;
  const item = log.children[index % LOG_PAGE], button = item.firstElementChild;
  button.setAttribute("aria-current", "true");
  button.tabIndex = 0;
  if (focused) button.focus({ preventScroll: true });
  const top = item.offsetTop - log.scrollTop;
  if (top < 0 || top + item.offsetHeight > log.clientHeight) log.scrollTop = item.offsetTop - log.clientHeight / 3;
}

async function show(index, animated = false) {
  const line = (current = game.line(index)), after = game.positionAfter(index);
  const leaderFirst = [...after.tokens].sort((a, b) => data.distance[a] - data.distance[b]);
  describe(line, after);
  moveCursors(line);
  pointLogAt(index);
  board.highlight(line.seat);
  if (animated && line.steps.length) {
    board.place(game.positionAfter(index - 1));
    return board.animate(line.steps, speed);
  }
  board.place(after);
  board.trail(line.steps);
  board.follow([after.tokens[line.seat], ...touched(line.steps), ...leaderFirst].filter(Boolean), animated);
}

function pause() {
  playing = null;
  $("play").textContent = words.play;
}

async function togglePlay() {
  if (playing) return pause();
  const run = (playing = {});
  $("play").textContent = words.pause;
  if (game.beyond(current.index, 1) === undefined) show(0);
  for (let next; playing === run && (next = game.beyond(current.index, 1)) !== undefined; ) {
    await show(next, true);
    const reading = current.kind === "turn" && !calm.matches ? 0 : current.told.join(" ").length * MS_A_LETTER;
    await new Promise((resolve) => setTimeout(resolve, (PAUSE_MS + reading) / speed));
  }
  if (playing === run) pause();
}

function go(index, animated = false) {
  pause();
  if (index !== undefined) show(index, animated);
}

const goToTurn = (turn, animated) => go(game.turns[Math.min(Math.max(Math.round(turn), 0), lastTurn)], animated);
const step = (direction) => go(game.beyond(current.index, direction), direction > 0);

function revealBoard() {
  const { top, bottom } = document.querySelector(".board").getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) scrollTo({ top: 0, behavior: calm.matches ? "auto" : "smooth" });
}

function followLink(hash, animated = false) {
  const [, kind, number] = hash.match(/^#(turn|event)=(\d+)$/) ?? [];
  if (kind === "event") go(game.lineOfEvent(Number(number)), animated);
  else goToTurn(Number(number ?? 0), animated);
}

function turnLog(direction) {
  pause();
  showLog(Math.min(Math.max(logPage + direction, 0), Math.floor((game.length - 1) / LOG_PAGE)));
}

// Only where the page is served. Its own address may be a seat's, or work in no other browser.
async function offerShare() {
  const { here, csrf } = data.served;
  try {
    watchersLink ??= (await (await fetch(`${here}/share`, { method: "POST", headers: { "X-CSRF-Token": csrf }, body: "{}" })).json()).link;
  } catch {}
  $("one-turn").nextElementSibling.textContent = fill(words.open_at, { turn: title(current) });
  $("one-turn").onchange = offerShare;
  if (watchersLink) offerLink($("sharing"), `${watchersLink}/replay${$("one-turn").checked ? fragment : ""}`);
  else alert(words.no_answer);
}

// A link is followed here, since the browser's own way would drop the focus.
function onClick(selector, action) {
  for (const node of document.querySelectorAll(selector)) {
    node.onclick = (click) => {
      click.preventDefault();
      action(click);
    };
  }
}

onClick("#play", togglePlay);
onClick("#previous", () => step(-1));
onClick("#next", () => step(1));
onClick("#earlier", () => turnLog(-1));
onClick("#later", () => turnLog(1));
onClick("#speed", () => {
  speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  $("speed").textContent = `${speed}\u00d7`;
});
onClick("#help", () => {
  $("about").focus({ preventScroll: true });
  $("about").scrollIntoView();
});
onClick("#back", () => {
  $("play").focus({ preventScroll: true });
  revealBoard();
});
onClick("#to-undo", () => {
  go(game.undos.find((index) => index > current.index) ?? game.undos[0]);
});
onClick("#share", async () => {
  pause();
  $("one-turn").checked = current.index > 0;
  await offerShare();
  $("sharing").hidden = !watchersLink;
  $("sharing").scrollIntoView();
});
onClick("#story a, #undos a", ({ target }) => {
  revealBoard();
  followLink(target.hash, true);
});
onClick("#plot", ({ clientX }) => {
  const { left, width } = $("chart").querySelector(".level").getBoundingClientRect();
  revealBoard();
  goToTurn(((clientX - left) / width) * lastTurn);
});
onClick("#log", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  revealBoard();
  go(Number(button.dataset.line), true);
});
$("slider").oninput = () => goToTurn($("slider").valueAsNumber);
$("turn").onfocus = () => {
  pause();
  $("turn").select();
};
$("turn").onchange = () => ($("turn").value ? goToTurn($("turn").valueAsNumber) : moveCursors(current));

addEventListener("keydown", (press) => {
  const { target } = press;
  if (press.altKey || press.ctrlKey || press.metaKey || target.matches("input:not(#slider)")) return;
  const inLog = (direction) => {
    const index = Number(target.dataset.line) + direction;
    if (index >= 0 && index < game.length) go(index);
  };
  const keys = {
    " ": target.closest("button, summary") ? null : togglePlay,
    ...(target !== $("slider") && { ArrowLeft: () => step(-1), ArrowRight: () => step(1) }),
    ...(target.dataset.line && { ArrowUp: () => inLog(-1), ArrowDown: () => inLog(1) }),
    Home: () => goToTurn(0),
    End: () => goToTurn(lastTurn),
  };
  if (!keys[press.key]) return;
  press.preventDefault();
  keys[press.key]();
});
addEventListener("hashchange", () => followLink(location.hash));

$("turn").parentNode.classList.toggle("long", lastTurn > 999);
$("pages").hidden = game.length <= LOG_PAGE;
followLink(location.hash);
