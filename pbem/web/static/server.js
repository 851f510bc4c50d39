// The line to the server: requests, and one long poll that keeps a game's view current.
import { language, page, words } from "./dom.js";

const POLL_LIMIT_MS = 55000;
const CALL_LIMIT_MS = 30000;
const RETRY_MS = 1200;

class Problem extends Error {
  constructor(text, status) {
    super(text);
    this.status = status;
  }
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A bare name is one of this page's own calls, and a path one of the site's.
async function request(name, query, options, limit = CALL_LIMIT_MS, line = new AbortController()) {
  const path = name.startsWith("/") ? page.root + name : `${page.here}/${name}`;
  const timer = setTimeout(() => line.abort(), limit);
  let response, body;
  try {
    response = await fetch(`${path}?${new URLSearchParams({ ...query, lang: language })}`, { ...options, signal: line.signal });
    body = response.status === 204 ? null : await response.json();
  } catch {
    throw new Problem(words.no_answer, 0);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Problem(body.problem, response.status);
  page.csrf = body?.csrf || page.csrf;
  return body;
}

export const get = (name, query) => request(name, query);

export async function post(name, body = {}) {
  const send = () => request(name, {}, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRF-Token": page.csrf },
    body: JSON.stringify(body),
  });
  try {
    return await send();
  } catch (problem) {
    if (problem.status !== 403) throw problem;
    await get("/games"); // for a new token: pairing in another tab replaces the cookie that it goes with
    return send();
  }
}

// A phone that slept keeps requests that will never be answered.
export function onWaking(action) {
  document.addEventListener("visibilitychange", () => document.hidden || action());
  addEventListener("pageshow", (event) => event.persisted && action());
  addEventListener("online", action);
}

export class Feed {
  #line = new AbortController();
  #atOnce = false;

  constructor(view) {
    this.view = view;
  }

  refresh() {
    this.#atOnce = true;
    this.#line.abort();
  }

  async listen(onView, onConnection) {
    onWaking(() => this.refresh());
    for (let failures = 0; ; ) {
      const before = this.view, wait = !this.#atOnce && !failures;
      this.#line = new AbortController();
      this.#atOnce = false;
      try {
        const view = await request("view", { after: before.seq, rematch: before.rematch, wait }, {}, POLL_LIMIT_MS, this.#line);
        if (failures) onConnection(true);
        failures = 0;
        if (view) onView((this.view = view), before);
      } catch (problem) {
        if (!(problem instanceof Problem)) console.error(problem);
        if (problem.status === 404) return location.reload(); // for the page that says what to do
        if (this.#atOnce) continue;
        if (problem.status !== 429 && ++failures > 1) onConnection(false); // a full server still tells of news
        await pause(RETRY_MS);
      }
    }
  }
}
