// Shows a card of details for the number that is pointed at, tapped or tabbed to.
// Details come from data attributes and are only ever set as text.
const card = document.createElement("div");
card.id = "details";
card.setAttribute("role", "tooltip");
card.hidden = true;
document.body.append(card);

const rows = {
  step: "Step",
  kind: "Kind",
  stated: "Stated",
  output: "Output",
  computed: "Computed",
  allowed: "Allowed error",
  entry: "Entry",
  excuse: "Excuse",
  reason: "Reason",
  uses: "Rests on",
  edit: "Suggested edit",
  locator: "Locator",
};
let shown = null;
let timer = 0;

function add(parent, tag, text, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function show(number) {
  clearTimeout(timer);
  shown?.removeAttribute("aria-describedby");
  shown = number;
  card.hidden = !number;
  if (!number) return;
  number.setAttribute("aria-describedby", card.id);
  const details = number.dataset;
  card.className = details.status;
  card.replaceChildren();
  const head = add(card, "p", "");
  add(head, "b", details.status);
  if (details.finding) add(head, "span", details.finding);
  if (details.advice) add(card, "p", details.advice, "advice");
  const list = add(card, "dl", "");
  for (const [key, label] of Object.entries(rows)) {
    if (!details[key]) continue;
    add(list, "dt", label);
    add(list, "dd", details[key], key);
  }
  if (details.source) add(card, "p", details.source, "place");
  if (details.code) add(card, "pre", details.code);
  place();
}

const numberAt = (node) => node?.closest?.("[data-status]") ?? null;

function showSoon(number, delay) {
  clearTimeout(timer);
  timer = setTimeout(() => show(number), delay);
}

// A move, not an "over": the page scrolling under a resting mouse must not take the card from the keyboard.
let pointed = null;
addEventListener("pointermove", (event) => {
  const target = card.contains(event.target) ? card : numberAt(event.target);
  if (event.pointerType === "touch" || target === pointed) return;
  pointed = target;
  if (target === card) clearTimeout(timer);
  else if (!target) showSoon(numberAt(document.activeElement), 150);
  else if (target.hasAttribute("tabindex")) show(target);
  else showSoon(target, 500);
});
addEventListener("focusin", (event) => card.contains(event.target) || show(numberAt(event.target)));
addEventListener("click", (event) => {
  const link = event.target.closest("#findings a");
  const number = numberAt(link ? document.getElementById(link.hash.slice(1)) : event.target);
  if (link && number) setTimeout(() => (number.focus(), show(number)));
  else if (!card.contains(event.target)) show(number);
});
// Safari sends no click for a tap on plain text.
addEventListener("pointerdown", (event) => card.contains(event.target) || numberAt(event.target) || show(null));
addEventListener("keydown", (event) => {
  const number = numberAt(event.target);
  if (event.key === "Escape") show(null);
  if (number && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    show(shown === number ? null : number);
  }
});
addEventListener("scroll", (event) => event.target === card || place(), true);
addEventListener("resize", place);
addEventListener("pagechange", () => show(shown?.isConnected ? shown : null));
