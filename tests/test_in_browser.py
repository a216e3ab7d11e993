"""A student's first minutes, in real JupyterLab and Notebook 7."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from browser import COURSE, jupyter, new_page, run_all
from classroom import PENALISED, RIDGE, WEEK
from course_utils.paths import NOTEBOOKS

pytestmark = pytest.mark.usefixtures("chromium")


@pytest.mark.parametrize("front_end", ["lab", pytest.param("notebook", marks=pytest.mark.slow)])
def test_week_3(tmp_path, front_end):
    work, name = tmp_path / "work", f"{WEEK.name}.ipynb"
    command, path = [*COURSE, "start", "--folder", work], f"lab/tree/{name}"
    if front_end == "notebook":
        shutil.copytree(NOTEBOOKS, work)
        command = [sys.executable, "-m", "notebook", work, "--allow-root", "--ip=127.0.0.1"]
        path = f"notebooks/{name}"
    with jupyter(command, tmp_path) as url, new_page() as page:
        run_all(page, url(path))
        cells = page.locator(".jp-CodeCell")
        check = cells.filter(has_text='check("ridge_fit")')
        expect(check.locator(".jp-InputPlaceholder")).to_be_visible()
        expect(check.locator(".cm-content")).to_have_count(0)
        expect(check).to_contain_text("Not attempted")
        expect(page.locator("[data-mime-type$='stderr'], [data-mime-type$='error']")).to_have_count(
            0
        )

        explorer = cells.filter(has_text="explore.ridge_penalty()")
        picture = explorer.locator("img.widget-image")
        picture.scroll_into_view_if_needed()
        before = picture.screenshot()
        explorer.locator(".noUi-handle").hover()
        track = explorer.locator(".noUi-base").bounding_box()
        page.mouse.down()
        page.mouse.move(track["x"] + track["width"] * 14 / 24, track["y"], steps=10)
        expect(explorer).to_contain_text("Test RMSE 8.5 cm", timeout=30_000)
        assert picture.screenshot() != before
        page.mouse.up()  # Only now: the picture must follow the drag itself.

        for source, verdict in [
            (PENALISED, "This also penalises the intercept."),
            (RIDGE, "Passed"),
        ]:
            cells.filter(has_text="def ridge_fit").locator(".cm-content").click()
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.insert_text(source)
            page.keyboard.press("Shift+Enter")
            page.keyboard.press("Shift+Enter")
            expect(check).to_contain_text(verdict, timeout=30_000)

        page.get_by_text("Collecting more training rows").click()
        expect(page.get_by_text("The gap means overfitting.")).to_be_visible()
