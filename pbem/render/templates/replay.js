"use strict";
const game = JSON.parse(document.getElementById("data").textContent);
const $ = (id) => document.getElementById(id);
const lastTurn = game.stops.length - 1;
const STEP_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 380;
const PAUSE_MS = 900;
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "4 4"];
const EFFECTS = new Set(["token_moved", "tokens_switched", "bead_placed", "game_won"]);
const colour = (seat) => `var(--seat${seat})`;

function add(parent, tag, attributes = {}, text = "") {
  const node = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

// positions[seq] is the board after that event. Unchanged parts are shared.
const positions = [{ tokens: [], beads: [] }];
for (const event of game.events) {
  let { tokens, beads } = positions.at(-1);
  if (event.add || event.drop) beads = beads.filter((b) => !event.drop?.includes(b)).concat(event.add ?? []);
  positions.push({ tokens: event.tokens ?? tokens, beads });
}

// A scene is one line of the log: a turn with its effects, or one thing that happened at the table.
const scenes = [];
const sceneOf = [];
game.events.forEach((event, index) => {
  if (EFFECTS.has(event.kind)) scenes.at(-1).last = index + 1;
  else if (event.kind !== "card_drawn") scenes.push({ first: index + 1, last: index + 1, event });
  sceneOf[index + 1] = scenes.at(-1);
});
const turnEndingAt = new Map(game.stops.map((seq, turn) => [seq, turn]));

function words(scene) {
  const texts = game.events.slice(scene.first - 1, scene.last).map((event) => event.text);
  return texts.slice(texts.length > 1 ? 1 : 0).join(" ");
}

const tokens = game.marks.map((mark, seat) => {
  const token = add($("tokens"), "g", { class: "token", "data-player": game.players[seat] });
  add(token, "circle", { r: game.radius.token + 1, fill: colour(seat) });
  add(token, "text", {}, mark);
  return token;
});

function place(seat, square) {
  const [x, y] = game.spots[square][seat];
  tokens[seat].style.transform = `translate(${x}px, ${y}px)`;
  tokens[seat].dataset.square = square;
}

const names = [...$("board").querySelectorAll(":scope > text")];

function drawBeads(squares) {
  const missing = new Set(squares);
  for (const name of names) name.style.visibility = missing.has(name.textContent) ? "hidden" : "";
  for (const bead of [...$("beads").children]) if (!missing.delete(bead.dataset.square)) bead.remove();
  for (const square of missing) {
    const [cx, cy] = game.centres[square];
    add($("beads"), "circle", { class: "bead", cx, cy, r: game.radius.bead + 1, "data-square": square });
  }
}

function drawPosition(seq) {
  positions[seq].tokens.forEach((square, seat) => place(seat, square));
  drawBeads(positions[seq].beads);
}

function drawTrails(scene) {
  $("trails").replaceChildren();
  for (let seq = scene.first + 1; seq <= scene.last; seq++) {
    positions[seq].tokens.forEach((square, seat) => {
      const from = positions[seq - 1].tokens[seat];
      if (from === square) return;
      const points = `${game.spots[from][seat]} ${game.spots[square][seat]}`;
      add($("trails"), "polyline", { class: "trail", points, stroke: colour(seat) });
    });
  }
}

let current = scenes[0];
let turn = 0;
let playing = false;
let animation = 0; // a newer one cancels the one before
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function describe(scene) {
  const { event } = scene;
  const at = positions[scene.last].tokens;
  const isTurn = event.kind === "turn_played";
  $("holder").textContent = isTurn ? `Turn ${event.turn}: ${event.player}` : `Event ${scene.first}`;
  $("card-name").textContent = isTurn ? event.card : "No card";
  $("card").style.setProperty("--holder", isTurn ? colour(game.players.indexOf(event.player)) : "");
  $("told").textContent = (event.undone ? `Undone at event ${event.undone}. ` : "") + words(scene);
  $("now").classList.toggle("undone", Boolean(event.undone));
  $("standings").replaceChildren();
  for (const seat of [...at.keys()].sort((a, b) => game.distance[at[a]] - game.distance[at[b]])) {
    const item = add($("standings"), "li");
    add(item, "b", { style: `background: ${colour(seat)}` }, game.marks[seat]);
    item.append(`${game.players[seat]} ${at[seat]}`);
  }
  $("board").setAttribute("aria-label", "The board, with " + game.players.map((p, s) => `${p} on ${at[s]}`).join(", "));
}

function moveCursors(scene) {
  const onMainLine = turnEndingAt.has(scene.last);
  const hash = onMainLine ? `#turn=${turn}` : `#event=${scene.first}`;
  $("slider").value = turn;
  $("link").textContent = onMainLine ? `Turn ${turn}` : `Event ${scene.first}`;
  $("link").href = hash;
  try {
    history.replaceState(null, "", hash);
  } catch {
    // Some previewers forbid it; the link still works.
  }
  $("cursor").setAttribute("transform", `translate(${chartX(turn)})`);
  $("log").querySelector("[aria-current]")?.removeAttribute("aria-current");
  scene.button.setAttribute("aria-current", "true");
  $("log").scrollTop = scene.button.parentNode.offsetTop - $("log").clientHeight / 3;
}

async function show(scene, animated = false) {
  const mine = ++animation;
  current = scene;
  turn = Math.max(0, game.stops.findLastIndex((seq) => seq <= scene.last));
  describe(scene);
  moveCursors(scene);
  drawTrails(scene);
  $("board").style.setProperty("--pace", "0s");
  drawPosition(animated ? scene.first : scene.last);
  if (!animated) return true;
  $("board").getBoundingClientRect(); // settle the starting position before anything slides
  $("board").style.setProperty("--pace", `${STEP_MS}ms`);
  for (let seq = scene.first + 1; seq <= scene.last; seq++) {
    // The mover first, then each bumped token in its turn.
    for (const seat of game.events[seq - 1].order ?? [null]) {
      if (seat === null) drawPosition(seq);
      else place(seat, positions[seq].tokens[seat]);
      await wait(STEP_MS);
      if (mine !== animation) return false;
    }
    drawPosition(seq);
  }
  return true;
}

function showTurn(wanted, animated = false) {
  return show(sceneOf[game.stops[Math.min(Math.max(wanted, 0), lastTurn)]], animated);
}

function pause() {
  playing = false;
  $("play").textContent = "Play";
}

async function togglePlay() {
  if (playing) return pause();
  const run = (playing = {});
  $("play").textContent = "Pause";
  if (turn === lastTurn) await showTurn(0);
  while (playing === run && turn < lastTurn && (await showTurn(turn + 1, true))) await wait(PAUSE_MS);
  if (playing === run) pause();
}

function go(wanted, animated = false) {
  pause();
  showTurn(wanted, animated && wanted <= lastTurn);
}

let chartWidth = 0;
const chartX = (t) => 26 + (t / Math.max(lastTurn, 1)) * (chartWidth - 26 - 62);

function drawChart() {
  const chart = $("chart");
  chart.replaceChildren();
  chartWidth = chart.clientWidth;
  const farthest = Math.max(...Object.values(game.distance));
  const y = (distance) => 12 + (distance / farthest) * 126;
  for (const distance of new Set([0, Math.round(farthest / 2), farthest])) {
    add(chart, "line", { x1: chartX(0), x2: chartX(lastTurn), y1: y(distance), y2: y(distance), stroke: "var(--rule)" });
    add(chart, "text", { x: 10, y: y(distance), fill: "var(--label)" }, distance);
  }
  for (const t of new Set([0, Math.round(lastTurn / 2), lastTurn])) {
    add(chart, "text", { x: chartX(t), y: 152, fill: "var(--label)" }, t ? `turn ${t}` : "start");
  }
  const labels = [];
  game.marks.forEach((mark, seat) => {
    const heights = game.stops.map((seq) => y(game.distance[positions[seq].tokens[seat]]));
    const points = heights.map((height, t) => `${chartX(t).toFixed(1)},${height.toFixed(1)}`).join(" ");
    add(chart, "polyline", { points, fill: "none", stroke: colour(seat), "stroke-width": 2, "stroke-dasharray": DASHES[seat] });
    // Players who finish close together stand side by side.
    const cy = heights.at(-1);
    let cx = chartX(lastTurn) + 12;
    while (labels.some(([x, other]) => x === cx && Math.abs(other - cy) < 15)) cx += 16;
    labels.push([cx, cy]);
    add(chart, "circle", { cx, cy, r: 8, fill: colour(seat) });
    add(chart, "text", { x: cx, y: cy, fill: "#fff", "font-weight": 700 }, mark);
  });
  add(chart, "line", { id: "cursor", y1: 4, y2: 142, stroke: "var(--ink)", transform: `translate(${chartX(turn)})` });
}

$("log").classList.toggle("long", scenes.length > 500);
for (const scene of scenes) {
  const { event } = scene;
  const item = add($("log"), "li", { class: event.undone ? "undone" : event.kind === "said" ? "said" : "" });
  const title = event.kind === "turn_played" ? `Turn ${event.turn}: ${event.player}, ${event.card}` : `Event ${scene.first}`;
  scene.button = add(item, "button");
  add(scene.button, "small", {}, [event.undone && `Undone at event ${event.undone}`, title, event.how].filter(Boolean).join(" \u00b7 "));
  add(scene.button, "span", {}, words(scene));
  scene.button.onclick = () => {
    pause();
    show(scene, true);
  };
}

function followLink() {
  const [, kind, number] = location.hash.match(/^#(turn|event)=(\d+)$/) ?? [];
  pause();
  if (kind === "event" && sceneOf[Number(number)]) show(sceneOf[Number(number)]);
  else showTurn(Number(number ?? 0));
}

$("play").onclick = togglePlay;
$("previous").onclick = () => go(turnEndingAt.has(current.last) ? turn - 1 : turn);
$("next").onclick = () => go(turn + 1, true);
$("slider").oninput = () => go(Number($("slider").value));
$("chart").onclick = (click) => go(Math.round((click.offsetX - chartX(0)) / (chartX(1) - chartX(0))));
addEventListener("keydown", (press) => {
  const action = {
    ArrowLeft: $("previous").onclick,
    ArrowRight: $("next").onclick,
    Home: () => go(0),
    End: () => go(lastTurn),
    " ": press.target.closest("button") ? null : togglePlay,
  }[press.key];
  if (!action || press.altKey || press.ctrlKey || press.metaKey) return;
  press.preventDefault();
  action();
});
addEventListener("hashchange", followLink);
addEventListener("resize", drawChart);
drawChart();
followLink();
