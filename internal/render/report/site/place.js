
// Puts the card wholly on the screen, clear of its number and, in a table or a displayed formula, of the rows to come.
function place() {
  if (!shown) return;
  const gap = 8;
  const at = shown.getBoundingClientRect();
  const screen = {
    left: gap,
    right: document.documentElement.clientWidth - gap,
    top: (document.querySelector(".bar")?.getBoundingClientRect().bottom ?? 0) + gap,
    bottom: innerHeight - gap,
  };
  card.style.visibility = at.bottom < 0 || at.top > innerHeight ? "hidden" : "";
  const beside = (box) => [{ ...screen, left: box.right + gap }, { ...screen, right: box.left - gap }];
  const above = { ...screen, bottom: Math.min(at.top - gap, screen.bottom) };
  const below = (skip) => ({ ...screen, top: Math.max(at.bottom + gap + skip, screen.top) });
  const grid = shown.closest("table, .display .math")?.getBoundingClientRect();
  const hasRows = grid?.height > 3 * at.height;
  const rooms = hasRows ? [...beside(grid), above, below(2.5 * at.height), ...beside(at)] : [below(0), above, ...beside(at)];

  // The first room that holds the whole card is taken, or else the one that shows most of it.
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const shareShown = (room) => {
    if (room.right - room.left < 14 * rem) return -Infinity;
    card.style.maxWidth = `${Math.min(room.right - room.left, 30 * rem)}px`;
    card.style.maxHeight = `${Math.max(room.bottom - room.top, 0)}px`;
    return Math.min((room.bottom - room.top) / (card.scrollHeight + card.offsetHeight - card.clientHeight), 1);
  };
  const shares = rooms.map(shareShown);
  const room = rooms[shares.indexOf(Math.max(...shares))];
  const isWhole = shareShown(room) === 1;
  const within = (wanted, from, to) => `${Math.max(Math.min(wanted, to), from)}px`;
  card.style.left = within(at.left + (at.width - card.offsetWidth) / 2, room.left, room.right - card.offsetWidth);
  card.style.top = within(at.top + (at.height - card.offsetHeight) / 2, room.top, room.bottom - card.offsetHeight);
  card.toggleAttribute("data-over-rows", hasRows && isWhole && rooms.indexOf(room) > 1);
}
