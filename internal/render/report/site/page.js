
// Tells the style how many ems each table needs at the least.
function measureTables() {
  const tables = [...document.querySelectorAll("table")];
  for (const table of tables) table.style.width = "min-content";
  const ems = tables.map((table) => table.offsetWidth / parseFloat(getComputedStyle(table).fontSize));
  tables.forEach((table, i) => (table.style.cssText = `--ems: ${ems[i]}`));
}
measureTables();

// Shows a picture large enough for its labels to be read, with the part that was tapped in view.
function enlarge(image, event) {
  const was = image.getBoundingClientRect();
  const viewer = add(document.body, "dialog", "");
  viewer.id = "viewer";
  add(viewer, "button", "Close");
  const large = viewer.appendChild(image.cloneNode());
  const scale = Math.min(Math.max((1.25 * image.naturalWidth) / was.width, 1.4), 4);
  large.style.cssText = `width: ${scale * was.width}px; height: ${scale * was.height}px`;
  viewer.onclick = () => viewer.close();
  viewer.onclose = () => viewer.remove();
  viewer.showModal();
  viewer.scrollTo(scale * (event.clientX - was.left) - innerWidth / 2, scale * (event.clientY - was.top) - innerHeight / 2);
}

addEventListener("click", (event) => {
  event.target.closest(".contents a")?.closest("nav").hidePopover?.();
  const image = event.target.closest("main img, figure > a");
  if (!image || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  enlarge(image.querySelector("img") ?? image, event);
});
