// What every script needs of the document. All words come from the server, in the page's language.
export const $ = (id) => document.getElementById(id);
export const page = JSON.parse($("page").textContent);
export const { words } = page;
export const language = document.documentElement.lang;
const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

// Brings a panel up to date in place, so that what its reader has typed, opened, scrolled or focused stays.
export function place(panel, html) {
  const fresh = document.createElement("template"), focused = document.activeElement;
  fresh.innerHTML = html; // escaped by the server
  showTimes(fresh.content);
  patch(panel, fresh.content);
  if (!focused.isConnected) $("prompt")?.focus({ preventScroll: true });
}

function patch(node, fresh) {
  const wanted = [...fresh.childNodes], ids = new Set(wanted.map((child) => child.id));
  for (const child of [...node.children]) if (child.id && !ids.has(child.id)) child.remove();
  wanted.forEach((child, index) => {
    const twin = child.id && [...node.children].find(({ id }) => id === child.id);
    while (twin && node.childNodes[index] !== twin) node.childNodes[index].remove();
    const old = node.childNodes[index];
    if (old?.nodeName !== child.nodeName || old.id !== child.id) return node.insertBefore(child, old ?? null);
    if (!child.attributes) return old.data === child.data || (old.data = child.data);
    for (const name of new Set([...old.getAttributeNames(), ...child.getAttributeNames()])) {
      if (name === "open" || old.getAttribute(name) === child.getAttribute(name)) continue;
      if (child.hasAttribute(name)) old.setAttribute(name, child.getAttribute(name));
      else old.removeAttribute(name);
    }
    patch(old, child);
  });
  while (node.childNodes.length > wanted.length) node.lastChild.remove();
}

export function showTimes(within = document) {
  for (const time of within.querySelectorAll("time")) {
    const moment = new Date(time.dateTime), minutes = Math.max((moment - Date.now()) / 60000, 0);
    const [size, unit] = minutes >= 2880 ? [1440, "day"] : minutes >= 90 ? [60, "hour"] : [1, "minute"];
    time.textContent = time.closest(".due")
      ? new Intl.RelativeTimeFormat(locale).format(Math.round(minutes / size), unit)
      : moment.toLocaleString(locale, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  }
}

// A phone may drop the page while its owner looks for a code. Storage can be forbidden, and then only this is lost.
export function remember(name, value) {
  try {
    if (value) localStorage.setItem(name, JSON.stringify(value));
    else localStorage.removeItem(name);
  } catch {}
}

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {}
}

// Clicks on whatever has this data attribute, now or in a later panel. The second half of a double tap is none.
export function onPress(name, action) {
  document.addEventListener("click", (click) => {
    const pressed = click.target.closest(`[data-${name}]`);
    if (!pressed) return;
    click.preventDefault();
    if (click.detail < 2) action(pressed.dataset[name], pressed);
  });
}

showTimes();
setInterval(showTimes, 30000);
