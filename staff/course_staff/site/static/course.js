// Show the stored frame for the sliders' position. One frame loads at a time, the newest next.
document.addEventListener("input", async ({ target }) => {
  const explorer = target.closest(".explorer");
  if (!explorer) return;
  const label = JSON.parse(target.dataset.labels)[target.value];
  target.nextElementSibling.textContent = target.ariaValueText = label;
  if (explorer.loading) return;
  explorer.loading = true;
  const image = explorer.querySelector("img");
  const position = () => [...explorer.querySelectorAll("input")].map((s) => s.value).join("-");
  for (let shown; shown !== position(); ) {
    shown = position();
    const next = new Image();
    next.src = image.src.replace(/[^/]*$/, `${shown}.webp`);
    await next.decode().catch(() => {});
    image.src = next.src;
    explorer.querySelector("[role=status]").textContent = JSON.parse(explorer.dataset.readouts)[shown];
  }
  explorer.loading = false;
});

// Let the keyboard reach anything that scrolls sideways.
addEventListener("load", () => {
  for (const box of document.querySelectorAll("article pre, div.math, .table-wrapper, .text_html")) box.tabIndex = 0;
});
