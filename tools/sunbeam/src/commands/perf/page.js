// A click gives a frame and its callers the whole width.
document.getElementById("flame").addEventListener("click", ({ target, currentTarget }) => {
  if (target.matches("button")) {
    currentTarget.querySelectorAll("li").forEach((frame) => frame.classList.toggle("zoomed", frame.contains(target)));
  }
});
