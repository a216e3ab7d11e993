"""The website, opened from disk with no network."""

from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browser import new_page
from classroom import WEEK, staff
from course_staff.building.leaks import refuse_leaks
from course_staff.course import all_weeks

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    done = staff("site", "--out", out)
    assert done.returncode == 0, done.stderr[-4000:]
    return out


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.links, self.ids, self.text = [], {""}, ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.ids |= {value for name, value in attributes if name == "id"}

    def handle_data(self, data):
        self.text += data


def test_it_is_small_with_no_broken_link_and_no_solution(site):
    assert sum(path.stat().st_size for path in site.rglob("*")) < 60e6
    pages = {path: Page(path) for path in site.glob("*.html")}
    for path, page in pages.items():
        for link in map(urlsplit, page.links):
            if not link.scheme:
                target = site / unquote(link.path) if link.path else path
                assert target.is_file(), (path.name, link)
                assert target not in pages or link.fragment in pages[target].ids, (path.name, link)
    refuse_leaks({path.name: page.text.encode() for path, page in pages.items()}, [])
    assert len(list(site.glob("_downloads/*/*.ipynb"))) == len(all_weeks())


@pytest.mark.usefixtures("chromium")
def test_maths_sliders_quizzes_hints_and_search_work_offline(site):
    with new_page(offline=True) as page:
        page.goto((site / f"{WEEK.name}.html").as_uri())
        expect(page.locator("mjx-container").first).to_be_visible()
        explorer = page.locator(".explorer").nth(2)
        before = explorer.locator("img").screenshot()
        explorer.locator("input").focus()
        for _ in range(14):
            page.keyboard.press("ArrowRight")
        expect(explorer).to_contain_text("Test RMSE 8.5 cm")
        assert explorer.locator("img").screenshot() != before
        for summary, hidden in [
            ("Collecting more training rows", "The gap means overfitting."),
            ("Hint 1 of 3", "Column k of the result"),
        ]:
            expect(page.get_by_text(hidden)).to_be_hidden()
            page.get_by_text(summary).first.press("Enter")
            expect(page.get_by_text(hidden)).to_be_visible()
        page.goto((site / "search.html").as_uri() + "?q=pseudoinverse")
        expect(page.locator("#search-results")).to_contain_text("Week 2")


@pytest.mark.usefixtures("chromium")
@pytest.mark.parametrize("week", all_weeks(), ids=lambda week: week.name)
def test_each_lesson_is_accessible_and_fits_a_phone(site, week):
    with new_page(390, 800, offline=True) as page:
        page.goto((site / f"{week.name}.html").as_uri())
        page.evaluate("MathJax.startup.promise")
        expect(page.locator("mjx-merror")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        violations = Axe().run(page, "article").response["violations"]
    serious = [item for item in violations if item["impact"] in ("serious", "critical")]
    assert not [(item["id"], item["nodes"][0]["html"][:200]) for item in serious]
