"""Drive a real Jupyter server in Chromium."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from secrets import token_hex

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
COURSE = [sys.executable, "-m", "course_utils"]
SETTINGS = {
    "notebook-extension/tracker": '{"windowingMode": "none"}',
    "apputils-extension/notification": '{"fetchNews": "false", "checkForUpdates": false}',
}


@contextmanager
def new_page(width=1200, height=900, **options):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.set_default_timeout(90_000)
        yield page
        browser.close()


@contextmanager
def jupyter(command, home, cwd=None):
    """Run a command that starts Jupyter, and yield a function from a path to its URL."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    for name, text in SETTINGS.items():
        path = home / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    token = token_hex()
    environment = os.environ | {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
    }
    log = home / "jupyter.log"
    with log.open("w") as output:
        command = [*map(str, command), "--no-browser", f"--port={port}"]
        server = subprocess.Popen(command, env=environment, cwd=cwd, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 300
        while "is running at" not in log.read_text():
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield lambda path: f"http://127.0.0.1:{port}/{path}?token={token}"
    finally:
        server.terminate()
        server.wait()


def run_all(page, url):
    """Open a notebook and choose Run All Cells, as a student would."""
    page.goto(url)
    # The indicator reads "idle" before there is a kernel, when Run All would ask for one.
    page.locator(".jp-Toolbar-kernelName", has_text="Python").wait_for(state="attached")
    page.wait_for_selector(".jp-Notebook-ExecutionIndicator[data-status=idle]", state="attached")
    started = page.locator(".jp-InputPrompt").filter(has_text=re.compile(r"[\d*]")).first
    for _ in range(5):  # Jupyter ignores the command until it has finished connecting.
        if page.locator(".jp-Dialog").count():
            page.locator(".jp-Dialog .jp-mod-accept").last.click()
        page.locator(".lm-MenuBar-itemLabel", has_text="Run").click()
        page.locator(".lm-Menu-itemLabel").get_by_text("Run All Cells", exact=True).click()
        with suppress(PlaywrightTimeout):
            started.wait_for(state="attached", timeout=10_000)
            break
    page.wait_for_function(
        """() => [...document.querySelectorAll('.jp-CodeCell .jp-InputPrompt')]
            .filter(prompt => prompt.textContent).every(prompt => /\\d/.test(prompt.textContent))"""
    )
