(smallest) => {
  const page = document.documentElement;
  const onPaper = matchMedia("print").matches;
  const faults = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];

  // A mark is whole if each box that clips it shows it, or can be scrolled to it.
  const isWhole = (mark) => {
    const at = mark.getBoundingClientRect();
    for (let box = mark.parentElement; box !== page; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.overflowX === "visible") continue;
      const { left, top, right, bottom } = box.getBoundingClientRect();
      const scrolls = style.overflowX === "auto" && !onPaper;
      const end = scrolls ? left - box.scrollLeft + box.scrollWidth : right;
      if (at.left < left - box.scrollLeft - 1 || at.right > end + 1 || at.top < top - 1 || at.bottom > bottom + 1) return false;
      if (scrolls) return true;
    }
    return at.left >= -1 && at.right <= page.clientWidth + 1;
  };

  // Each printed part of a formula holds all of its marks, and must show its share.
  const marksOf = (node) => [...node.querySelectorAll("[data-status]")];
  const copies = (mark) => {
    const part = mark.closest("svg.part");
    if (!part) return [mark];
    const fellows = [...part.parentElement.querySelectorAll("svg.part")].filter((other) => other.ariaLabel === part.ariaLabel);
    return fellows.map((other) => marksOf(other)[marksOf(part).indexOf(mark)]);
  };

  for (const mark of marksOf(document.querySelector("main"))) {
    const name = mark.ariaLabel ?? mark.dataset.stated;
    if (!copies(mark).some(isWhole)) faults.push(`${name} is cut off`);
    else if (mark.dataset.status !== "ignored" && mark.getBoundingClientRect().height < smallest) faults.push(`${name} is too small`);
  }
  return faults.join("; ");
}
