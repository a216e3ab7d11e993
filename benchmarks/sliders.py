"""From a slider's step to the new picture, in JupyterLab in Chromium, beside `interact`."""

from base64 import b64decode
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import Any

import nbformat
import numpy as np
from nbformat.v4 import new_code_cell, new_notebook
from PIL import Image
from playwright.sync_api import Locator, Page

from benchmarks.figures import Figure
from course_utils import explore
from tests.browser import COURSE, jupyter, new_page, run_all

STEPS = 10

# The same picture as a new figure for each step. Figures are unpickled, which leaves out the
# scene's own computing and is quicker than building them, so this flatters `interact`.
_RIVAL = """
import cloudpickle, ipywidgets
from course_utils import explore, set_up
from course_utils.explore.engine import View
set_up("01_basics", "1.0")

def with_interact(explorer):
    view, figures = View(explorer), []
    for index in (0, 1):
        view.move([index, *explorer.start[1:]])
        figures.append(cloudpickle.dumps(view.figure))

    @ipywidgets.interact(index=ipywidgets.IntSlider(0, 0, 1))
    def show(index):
        figure = cloudpickle.loads(figures[index])
        figure.set_dpi(100)  # The retina format doubles this.
        for artist in figure.findobj():
            artist.set_animated(False)
        display(figure)
"""
_RECORD = """() => {
    window.when = {};
    for (const kind of ["keydown", "load", "mouseup"])
        document.addEventListener(kind, () => when[kind] = performance.now(), true);
}"""


def measure(folder: Path) -> Iterator[Figure]:
    ours, theirs, lags, blanks = {}, {}, [], list[bool]()
    work = folder / "work"
    work.mkdir()
    with jupyter([*COURSE, "start", "--folder", work], folder) as url:
        for name in explore.all_explorers():
            cells = [_RIVAL, f"explore.{name}()", f"with_interact(explore.{name})"]
            kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
            notebook = new_notebook(cells=list(map(new_code_cell, cells)), metadata=kernel)
            nbformat.write(notebook, work / f"{name}.ipynb")
            with new_page(1300, 1000, device_scale_factor=2) as page:
                run_all(page, url(f"lab/workspaces/{name}/tree/{name}.ipynb"))
                page.evaluate(_RECORD)
                kept, rival = (page.locator(".jp-CodeCell").nth(at) for at in (1, 2))
                theirs[name], ours[name] = _step_time(page, rival), _step_time(page, kept)
                lags.append(_drag(page, kept))
                blanks += _film_a_drag(page, kept)
    ratios = {name: theirs[name] / ours[name] for name in ours}
    detail = f"{median(ours.values()):.0f} ms against {median(theirs.values()):.0f} ms"
    yield Figure(
        "Slider step against interact, median", median(ratios.values()), "×", 4, detail=detail
    )
    worst = min(ratios, key=ratios.__getitem__)
    yield Figure("Slider step against interact, worst", ratios[worst], "×", 2.5, detail=worst)
    yield Figure("Fast drag: release to last picture, worst", max(lags), "ms", at_most=100)
    yield Figure(
        "Fast drag: blank frames", sum(blanks), "", at_most=0, detail=f"of {len(blanks)} filmed"
    )


def _step_time(page: Page, cell: Locator) -> float:
    """Step between the first two positions of the first slider."""
    cell.locator("img").scroll_into_view_if_needed()
    cell.locator(".noUi-handle").first.press("Home")
    page.wait_for_timeout(500)
    times = []
    for step in range(STEPS):
        page.keyboard.press("ArrowLeft" if step % 2 else "ArrowRight")
        page.wait_for_function("when.load > when.keydown", polling=50)
        times.append(page.evaluate("when.load - when.keydown"))
        page.wait_for_timeout(150)
    return median(times)


def _drag(page: Page, cell: Locator) -> float:
    """Drag the first slider over its whole range. Returns ms from release to the last picture."""
    handle = cell.locator(".noUi-handle").first
    handle.press("Home")
    handle.hover()
    track = cell.locator(".noUi-base").first.bounding_box()
    assert track
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"], track["y"], steps=20)
    page.mouse.up()
    page.wait_for_timeout(500)
    return page.evaluate("Math.max(0, when.load - when.mouseup)")


def _film_a_drag(page: Page, cell: Locator) -> list[bool]:
    """For each frame that the browser paints in a drag, whether the picture is blank."""
    box, frames = cell.locator("img").bounding_box(), []
    assert box and page.viewport_size
    camera = page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        frames.append(frame["data"])
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    camera.on("Page.screencastFrame", keep)
    width = page.viewport_size["width"]
    camera.send("Page.startScreencast", {"format": "jpeg", "maxWidth": width})
    _drag(page, cell)
    camera.send("Page.stopScreencast")
    area = (box["x"], box["y"] + 20, box["x"] + box["width"], box["y"] + box["height"] - 20)
    pictures = [Image.open(BytesIO(b64decode(frame))).convert("L").crop(area) for frame in frames]
    return [bool(np.mean(np.asarray(picture) < 200) < 0.002) for picture in pictures]
