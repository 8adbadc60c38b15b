"""Opens the pages of `--html` in Chromium, and uses them.

Usage: python3 tests/browser/page.py PATH_OF_BANRYE

Needs the Python package playwright, and Chromium: on PATH, or named by CHROMIUM.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

CORPUS = Path(__file__).resolve().parents[2] / "corpus"
SAMPLE = CORPUS / "forest/sample-1.in"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-sync"]


class PageTest(unittest.TestCase):
    banrye: Path

    @classmethod
    def setUpClass(cls):
        chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        if chromium is None:
            raise FileNotFoundError("no chromium on PATH; install it, or set CHROMIUM")
        playwright = cls.enterClassContext(sync_playwright())
        cls.browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.page = self.browser.new_page()
        self.addCleanup(self.page.close)
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        # A breach of the content security policy shows here.
        self.page.on("console", lambda message: self.errors.append(message.text))

    def tearDown(self):
        self.assertEqual(self.errors, [])
        self.assertEqual(set(self.requests), {(self.folder / "page.html").as_uri()})

    def explain(self, *args):
        command = [self.banrye, "explain", *args]
        return subprocess.check_output(command, cwd=self.folder, encoding="utf-8")

    def open(self, *args):
        self.explain(*args, "--html", "page.html")
        self.page.goto((self.folder / "page.html").as_uri())

    def assert_at(self, golem):
        expect(self.page.locator("#slider")).to_have_value(str(golem))
        title = f"Golem {golem}" if golem else "Start"
        expect(self.page.locator("h3").first).to_have_text(title)

    def tiles(self, side):
        """The cells of a run's boards, as the terminal spells them."""
        run = self.page.locator(".run").nth(side)
        return run.locator(".tile:not(.void)").evaluate_all(
            """tiles => tiles.map(tile => {
                const text = tile.textContent || ".";
                return tile.matches(".marked") ? `[${text}]` : text;
            })"""
        )

    def test_keys_move_through_the_steps_and_stop_at_the_ends(self):
        self.open("forest", SAMPLE)
        self.assert_at(0)
        for key, golem in [
            ("ArrowLeft", 0),
            ("ArrowRight", 1),
            ("ArrowRight", 2),
            ("ArrowLeft", 1),
            ("End", 6),
            ("ArrowRight", 6),
            ("Home", 0),
            ("Shift+ArrowRight", 6),
        ]:
            self.page.keyboard.press(key)
            self.assert_at(golem)

    def test_the_slider_the_buttons_and_the_number_pick_a_step(self):
        self.open("forest", SAMPLE)
        self.page.locator("#slider").click()
        self.assert_at(3)
        self.page.keyboard.press("ArrowRight")
        self.assert_at(4)
        self.page.locator("#back").click()
        self.assert_at(3)
        self.page.locator("#number").fill("99")
        self.page.keyboard.press("Enter")
        self.assert_at(6)

    def test_the_boards_and_words_are_those_of_the_terminal(self):
        self.open("forest", SAMPLE)
        for step in [6, 2, 4, 5, 0]:
            text = self.explain("forest", SAMPLE, "--step", str(step))
            rows = re.findall(r"^ +-?\d+ \|(.*)", text, re.MULTILINE)
            self.page.locator("#slider").fill(str(step))
            cells = re.findall(r"\[.*?\]|[^\s\[]+", " ".join(rows))
            self.assertEqual(self.tiles(0), cells)
            lines = self.page.locator(".gist, .notes li").all_text_contents()
            self.assertIn(" ".join(" - ".join(lines).split()), " ".join(text.split()))

    def test_the_theme_follows_the_system_until_it_is_switched(self):
        body = self.page.locator("body")
        light, dark = "rgb(245, 245, 242)", "rgb(17, 20, 25)"
        self.page.emulate_media(color_scheme="dark")
        self.open("ruin", CORPUS / "ruin/sample-1.in")
        expect(body).to_have_css("background-color", dark)
        self.page.emulate_media(color_scheme="light")
        expect(body).to_have_css("background-color", light)
        self.page.locator("#theme").click()
        expect(body).to_have_css("background-color", dark)

    def test_two_runs_open_side_by_side_where_they_part(self):
        args = [
            "forest",
            CORPUS / "forest/east-first.in",
            "--mistake",
            "east-before-west",
        ]
        parting = int(re.findall(r"part at step (\d+)", self.explain(*args))[0])
        self.open(*args)
        self.assert_at(parting)
        left, right = (run.bounding_box() for run in self.page.locator(".run").all())
        self.assertEqual(left["y"], right["y"])
        pairs = zip(self.tiles(0), self.tiles(1), strict=True)
        differing = sum(one.strip("[]") != other.strip("[]") for one, other in pairs)
        self.assertGreater(differing, 0)
        expect(self.page.locator(".run .differs")).to_have_count(2 * differing)
        self.page.keyboard.press("ArrowLeft")
        expect(self.page.locator(".run .differs")).to_have_count(0)
        self.page.locator("#parting").click()
        self.assert_at(parting)

    def test_the_largest_inputs_fit_a_narrow_window(self):
        self.page.set_viewport_size({"width": 360, "height": 700})
        # Forest comes last, since the checks after the loop are of its page.
        for problem in sorted((it.name for it in CORPUS.iterdir()), key="forest".__eq__):
            self.open(problem, CORPUS / problem / "large.in")
            self.page.keyboard.press("End")
            self.page.keyboard.press("z")
            width = self.page.evaluate("document.documentElement.scrollWidth")
            self.assertLessEqual(width, 360, problem)
        self.assert_at(1000)
        expect(self.page.locator(".run .marked").last).not_to_have_css("font-size", "0px")

    def test_the_input_is_copied(self):
        self.open("forest", SAMPLE)
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.locator("#copy").click()
        expect(self.page.locator("#copy")).to_have_text("Copied")
        copied = self.page.evaluate("navigator.clipboard.readText()")
        self.assertEqual(copied, SAMPLE.read_text())

    def test_markup_in_a_file_name_stays_text(self):
        name = "<!--<script></script><img src=x>&amp;{data}'\".in"
        (self.folder / name).parent.mkdir()
        shutil.copy(SAMPLE, self.folder / name)
        self.open("forest", name)
        expect(self.page.locator("#title")).to_have_text(f"forest: {name}")
        expect(self.page.locator("img")).to_have_count(0)
        self.assert_at(0)

    def test_the_source_is_text_with_its_suspect_line_marked(self):
        programs = CORPUS.parent / "tests/programs"
        source = (programs / "battle/right.py").read_text("utf-8")
        source = source.replace("direction + 2) % 4", "direction + 1) % 4  # </script><img src=x>")
        (self.folder / "a.py").write_text(source, "utf-8")
        flags = ["--seed", "1", "--locate-time", "10m", "--html", "page.html"]
        subprocess.run(
            [self.banrye, "stress", "battle", "a.py", *flags], cwd=self.folder, capture_output=True
        )
        self.page.goto((self.folder / "page.html").as_uri())
        self.assertEqual(self.page.locator("#lines li").all_text_contents(), source.splitlines())
        suspect = self.page.locator("#lines .suspect", has_text="<img src=x>")
        self.page.locator("#lines").scroll_into_view_if_needed()
        expect(suspect).to_be_in_viewport()
        expect(self.page.locator("#fix .added")).to_have_count(1)
        expect(self.page.locator("img")).to_have_count(0)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    PageTest.banrye = Path(sys.argv.pop(1)).resolve()
    unittest.main()
