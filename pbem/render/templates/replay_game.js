// The game that replay_lines.py packed. After one pass at the start, nothing here costs more in a longer game.
const KEPT_EVERY = 64;

class Game {
  #data;
  #kept = []; // the position after every 64th line
  turns = [0]; // the line of the start, then of each turn in effect
  undos = [];

  constructor(data) {
    this.#data = data;
    this.length = data.rows.length;
    let position;
    for (let index = 0; index < this.length; index++) {
      const line = this.line(index);
      position = advance(position, line);
      if (index % KEPT_EVERY === 0) this.#kept.push(copy(position));
      if (line.kind === "turn" && !line.undone) this.turns.push(index);
      if (line.kind === "undo") this.undos.push(index);
    }
  }

  line(index) {
    const { fields, rows, pool } = this.#data;
    const row = rows[index], line = { index, seq: row[0], turn: row[1] };
    for (let n = 2; n < fields.length; n++) line[fields[n]] = Array.isArray(row[n]) ? row[n].map((at) => pool[at]) : pool[row[n]];
    return line;
  }

  positionAfter(index) {
    const block = Math.floor(index / KEPT_EVERY);
    let position = copy(this.#kept[block]);
    for (let next = block * KEPT_EVERY + 1; next <= index; next++) position = advance(position, this.line(next));
    return position;
  }

  // The next line in this direction that is worth watching, or undefined at the end.
  beyond(index, direction) {
    for (index += direction; index >= 0 && index < this.length; index += direction) {
      if (this.line(index).kind !== "formality") return index;
    }
  }

  lineOfEvent(seq) {
    const later = this.#data.rows.findIndex((row) => row[0] > seq);
    return later < 0 ? this.length - 1 : Math.max(0, later - 1);
  }
}

function copy({ tokens, beads }) {
  return { tokens: [...tokens], beads: new Set(beads) };
}

function advance(position, line) {
  if (line.position) return copy(line.position);
  for (const step of line.steps) {
    if (step.why === "bead") position.beads.add(step.to);
    else if (step.to) position.tokens[step.seat] = step.to;
    if (step.why === "switch") position.tokens[step.other] = step.from;
    if (step.clears) position.beads.delete(step.to);
  }
  return position;
}
