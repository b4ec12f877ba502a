
// Keeps the page current under `reckon serve`, and greys it whenever it may not be.
const root = document.documentElement;
const banner = add(document.body, "p", "");
banner.id = "banner";
banner.setAttribute("role", "status");

function setStale(message) {
  banner.textContent = message;
  root.toggleAttribute("data-stale", message !== "");
  document.title = message || title;
  if (message) show(null);
}

let title = document.title;
let latest = ""; // the last word from the server
let stream = null;

async function onVersion(version) {
  latest = version;
  if (version === root.dataset.version) return setStale("");
  setStale("Checking again…");
  if (version === "busy") return;
  try {
    const html = await (await fetch(location.pathname)).text();
    if (latest !== version) return;
    const next = new DOMParser().parseFromString(html, "text/html");
    keepingPlace(() => morph(document.getElementById("page"), next.getElementById("page")));
    root.dataset.version = next.documentElement.dataset.version;
    title = next.title;
    if (root.dataset.version === version) setStale("");
    dispatchEvent(new Event("pagechange"));
  } catch {
    if (latest === version) setTimeout(() => latest === version && onVersion(version), 500);
  }
}

// Changes only what differs, which is quick and leaves the rest of the page as the reader has it.
function morph(old, next) {
  if (old.nodeName === "DETAILS" && next.nodeName === "DETAILS") next.open = old.open;
  if (!old.cloneNode().isEqualNode(next.cloneNode())) return old.replaceWith(next);
  const olds = [...old.childNodes];
  const nexts = [...next.childNodes];
  let tail = null;
  while (olds.length && nexts.length && alike(olds.at(-1), nexts.at(-1))) {
    tail = olds.pop();
    update(tail, nexts.pop());
  }
  nexts.forEach((node, i) => (i < olds.length ? update(olds[i], node) : old.insertBefore(node, tail)));
  olds.slice(nexts.length).forEach((node) => node.remove());
}

const update = (old, next) => old.isEqualNode(next) || morph(old, next);

// The parts of a page are told apart by name, and the blocks of a text by content.
const alike = (a, b) => (a.nodeName === "ARTICLE" || a.id ? a.nodeName === b.nodeName && a.id === b.id : a.isEqualNode(b));

// Holds the text being read where it is on the screen, even if findings appear above it.
// A page too short for that, such as an error, keeps the place for the next one.
let owed = null;
function keepingPlace(change) {
  const top = (node) => node.getBoundingClientRect().top;
  const y = owed && owed.from === scrollY ? owed.y : scrollY;
  const blocks = y > 0 && y === scrollY ? [...document.querySelectorAll("article > section > *")] : [];
  const first = blocks.findIndex((node) => node.getBoundingClientRect().bottom > 0);
  const anchors = first < 0 || top(blocks[0]) > innerHeight / 2 ? [] : blocks.slice(first, first + 5).map((node) => [node, top(node)]);
  change();
  const [anchor, was] = anchors.find(([node]) => node.isConnected) ?? [];
  const wanted = anchor ? scrollY + top(anchor) - was : y;
  scrollTo(scrollX, wanted);
  owed = scrollY < wanted - 2 ? { y: wanted, from: scrollY } : null;
}

// A browser allows few connections to one server, so a hidden tab gives up its own.
function connect() {
  stream?.close();
  clearTimeout(silence);
  latest = "";
  if (document.hidden) {
    setStale("Checking again…");
    document.title = title.replace(/ · [^·]*$/, "");
    return;
  }
  stream = new EventSource("/.events");
  stream.onmessage = (event) => {
    expectWord();
    if (event.data !== latest) onVersion(event.data);
  };
  stream.onerror = () => lost("has stopped");
  expectWord();
}

// A suspended server keeps the connection open, and only falls silent.
let silence = 0;
function expectWord() {
  clearTimeout(silence);
  silence = setTimeout(() => lost("is not responding"), 2500);
}

function lost(why) {
  clearTimeout(silence);
  latest = "";
  setStale(`Out of date: reckon serve ${why}`);
}

document.addEventListener("visibilitychange", connect);
connect();
