
// Paper neither unfolds nor scrolls. What is folded is opened, and what would shrink past reading is cut into parts.
const widestPrinted = 62; // in ems; A4 and Letter then print it at 7 points or more
let undoPrint = [];

// Divides from..to into stretches that fit, each ending at the best of the cuts that it may.
function divide(from, to, widest, cuts) {
  const stretches = [];
  while (to - from > widest) {
    const ahead = cuts.filter((cut) => cut.at > from + widest / 2);
    const fitting = ahead.filter((cut) => cut.at <= from + widest);
    const best = fitting.reduce((a, b) => (b.merit >= a.merit ? b : a), fitting[0] ?? ahead[0]);
    if (!best) break;
    stretches.push([from, best.at]);
    from = best.at;
  }
  return [...stretches, [from, to]];
}

// A formula is cut where nothing is drawn, at the widest gaps, which are those around its relations.
function formulaParts(formula) {
  const frame = formula.getBoundingClientRect();
  const view = formula.viewBox.baseVal;
  const margin = 200; // for the marks, in thousandths of an em
  const exPerUnit = parseFloat(formula.getAttribute("width")) / view.width;
  const x = (left) => view.x + ((left - frame.left) * view.width) / frame.width;
  const ink = [...formula.querySelectorAll("use, rect, path, line, text")].map((shape) => shape.getBoundingClientRect());
  const cuts = [];
  let end = frame.left;
  for (const box of ink.filter((box) => box.width > 0).sort((a, b) => a.left - b.left)) {
    if (box.left > end) cuts.push({ at: x((end + box.left) / 2), merit: Math.round((x(box.left) - x(end)) / 150) });
    end = Math.max(end, box.right);
  }
  return divide(view.x - margin, view.x + view.width + margin, 1000 * 0.7 * widestPrinted, cuts).map(([from, to]) => {
    const part = formula.cloneNode(true);
    part.setAttribute("viewBox", `${from} ${view.y - margin} ${to - from} ${view.height + 2 * margin}`);
    part.setAttribute("width", `${(to - from) * exPerUnit}ex`);
    part.setAttribute("height", `${(view.height + 2 * margin) * exPerUnit}ex`);
    return part;
  });
}

// A table is cut between columns, and each part repeats the first.
function tableParts(table) {
  table.style.width = "min-content";
  const em = parseFloat(getComputedStyle(table).fontSize);
  const lefts = [...table.querySelectorAll("th, td")].map((cell) => cell.offsetLeft);
  const cuts = [...new Set(lefts)].sort((a, b) => a - b).map((at) => ({ at, merit: 0 }));
  const stretches = divide(0, table.offsetWidth, 0.8 * widestPrinted * em, cuts);
  table.style.width = "";
  return stretches.map(([from, to]) => {
    const part = table.cloneNode(true);
    part.querySelectorAll("th, td").forEach((cell, i) => cell.previousSibling && (lefts[i] < from || lefts[i] >= to) && cell.remove());
    part.style.cssText = `--ems: ${(to - from + (from > 0 ? cuts[1].at : 0)) / em}`;
    return part;
  });
}

function printInParts(whole, parts) {
  for (const part of parts) part.classList.add("part");
  whole.replaceWith(...parts);
  undoPrint.push(() => (parts[0].before(whole), parts.forEach((part) => part.remove())));
}

addEventListener("beforeprint", () => {
  for (const folded of document.querySelectorAll("details:not([open])")) {
    folded.open = true;
    undoPrint.push(() => (folded.open = false));
  }
  for (const formula of document.querySelectorAll("main svg.math")) {
    if (formula.viewBox.baseVal.width > 1000 * widestPrinted) printInParts(formula, formulaParts(formula));
  }
  for (const table of document.querySelectorAll("table")) {
    if (table.style.getPropertyValue("--ems") > widestPrinted) printInParts(table, tableParts(table));
  }
});
addEventListener("afterprint", () => {
  undoPrint.reverse().forEach((undo) => undo());
  undoPrint = [];
});
