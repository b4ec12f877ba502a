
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
    keepingPlace(() => {
      for (const table of document.querySelectorAll("table")) table.removeAttribute("style");
      morph(document.getElementById("page"), next.getElementById("page"));
      measureTables();
    });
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

// Names each block of the text by what it says, which holds however its numbers are marked and whatever comes or goes around it.
function blocksByName() {
  const blocks = new Map();
  const seen = new Map();
  for (const block of document.querySelectorAll("main section > *")) {
    const text = block.textContent + [...block.querySelectorAll("svg.math")].map((formula) => formula.getAttribute("aria-label"));
    seen.set(text, (seen.get(text) ?? 0) + 1);
    if (!block.closest("#findings")) blocks.set(`${seen.get(text)} ${text}`, block);
  }
  return blocks;
}

// Lists the blocks and where they are on the screen, starting with the one that is likely being read.
function readingPlace() {
  const eye = innerHeight / 3;
  const blocks = [...blocksByName()].map(([name, block]) => {
    const { top, bottom } = block.getBoundingClientRect();
    return { name, top, distance: Math.max(top - eye, eye - bottom, 0) };
  });
  const inText = scrollY > 0 && blocks[0]?.top < innerHeight / 2;
  return { y: scrollY, blocks: inText ? blocks.sort((a, b) => a.distance - b.distance) : [] };
}

// Holds the text being read where it is on the screen. Until the reader scrolls, the place outlasts a page that lacks it, such as an error.
let reading = null;
function keepingPlace(change) {
  if (reading?.scrolledTo !== scrollY) reading = readingPlace();
  change();
  returnToPlace();
}

function returnToPlace() {
  const blocks = blocksByName();
  const kept = reading.blocks.find(({ name }) => blocks.has(name));
  scrollTo(scrollX, kept ? scrollY + blocks.get(kept.name).getBoundingClientRect().top - kept.top : reading.y);
  reading.scrolledTo = scrollY;
}

// A picture may take up its room late.
document.addEventListener("load", () => reading?.scrolledTo === scrollY && returnToPlace(), true);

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
