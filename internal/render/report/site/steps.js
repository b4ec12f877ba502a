
// The index of a linted text leads to a finding by its number. Findings may share a place, so its link says where that is.
function showAskedFinding() {
  const asked = /^#at-(\d+)$/.exec(location.hash);
  const link = asked && document.querySelectorAll("#findings li")[asked[1] - 1]?.querySelector("a");
  const target = link && document.getElementById(link.hash.slice(1));
  if (!target) return;
  target.scrollIntoView({ block: "center", inline: "center" });
  target.focus({ preventScroll: true });
  show(numberAt(target));
}
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") addEventListener("load", showAskedFinding);
