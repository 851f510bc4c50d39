// Fills in the box of share.html. Its own buttons share, since a browser allows that only straight after a tap.
export function offerLink(box, url) {
  const field = box.querySelector("[readonly]"), [copy, send] = box.querySelectorAll("[data-link]");
  field.value = url;
  field.onfocus = () => field.select();
  copy.textContent = copy.dataset.link;
  copy.hidden = !navigator.clipboard; // only https has one
  copy.onclick = () => navigator.clipboard.writeText(url).then(() => (copy.textContent = copy.dataset.done), () => field.focus());
  send.hidden = !navigator.share;
  send.onclick = () => navigator.share({ url }).catch(() => {}); // it fails if its reader thinks better of it
}
