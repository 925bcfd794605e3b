"""The build for the web, in headless Chromium."""
import re
import subprocess
from pathlib import Path

from PIL import Image

import plays
from browser import Browser
from builds import zip_of
from desktop import ROOT
from sprites import find_player

# Run in each page before its own scripts: notes whether the game has put anything but silence out.
LISTENER = """
const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...settings) {
    const node = create.apply(this, settings);
    setTimeout(() => node.addEventListener("audioprocess", (event) => {
        window.sounded ||= event.outputBuffer.getChannelData(0).some((sample) => sample);
    }));
    return node;
};
"""


class OnTheWeb(plays.Plays):
    __test__ = True
    target = "web"

    def setUp(self) -> None:
        super().setUp()
        self.browser = Browser(self)
        self.browser.set_size(640, 360)
        self.browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=LISTENER)
        self.addresses: dict[Path, str] = {}

    def serve(self, folder: Path) -> str:
        if folder not in self.addresses:
            server = subprocess.Popen([ROOT / "Scripts" / "python.sh", ROOT / "Shipping" / "serve.py", folder, "0"],
                                      stdout=subprocess.PIPE, text=True)
            self.addCleanup(server.communicate)
            self.addCleanup(server.terminate)
            assert server.stdout is not None
            self.addresses[folder] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        return self.addresses[folder]

    def start(self, folder: Path, name: str) -> None:
        self.browser.open(self.serve(folder))

    def send_key(self, action: str, key: str) -> None:
        self.browser.send_key(action, key)

    def picture(self) -> Image.Image:
        return self.browser.screenshot()

    def has_sounded(self) -> bool:
        return bool(self.browser.evaluate("window.sounded"))

    def expect_on_page(self, text: str) -> None:
        self.wait_for(text, lambda: text in self.browser.evaluate("document.body?.innerText ?? ''"))

    def has_quit(self) -> bool:
        self.expect_on_page("Thanks for playing")
        self.keep("quit")
        self.browser.evaluate("document.querySelector('button').click()")
        self.expect_player("idle")
        return True

    def test_the_zip_is_small(self) -> None:
        self.assertLessEqual(zip_of("basketball", "web").stat().st_size, 2_500_000)

    def test_a_slow_download_shows_its_progress_and_a_failed_one_says_so(self) -> None:
        folder = self.unpack("basketball")
        self.browser.devtools("Network.enable")
        self.browser.devtools("Network.emulateNetworkConditions", offline=False, latency=0, uploadThroughput=-1,
                              downloadThroughput=100_000)
        self.start(folder, "basketball")
        self.wait_for("progress", lambda: self.browser.evaluate("document.querySelector('progress').position > 0"))
        self.expect_on_page("Loading")
        self.keep("loading")
        (folder / "game.data").unlink()
        self.start(folder, "basketball")
        self.expect_on_page("could not be loaded")

    def test_it_is_crisp_at_any_size_and_density(self) -> None:
        self.browser.set_size(700, 400, density=1.5)
        self.start(self.unpack("basketball"), "basketball")
        for size, shown in (((700, 400), (45, 30, 1005, 570)), ((500, 300), (55, 45, 695, 405))):
            self.browser.set_size(*size, density=1.5)
            self.wait_for("a whole multiple", lambda: self.picture().getbbox() == shown)
            self.assert_crisp(self.picture().crop(shown))

    def test_in_another_sites_frame_keys_play_and_do_not_scroll(self) -> None:
        game = self.serve(self.unpack("basketball")).replace("127.0.0.1", "localhost")
        (self.scratch / "index.html").write_text(
            f'<body style="margin:0;height:5000px"><iframe src="{game}" width=640 height=360 frameborder=0></iframe>')
        self.browser.set_size(800, 500)
        self.browser.open(self.serve(self.scratch))

        def shows(animation: str) -> bool:
            seen = find_player(self.picture().crop((0, 0, 640, 360)))
            return bool(seen and seen.animation == animation)
        self.wait_for("the title", lambda: shows("idle"))
        self.browser.click(700, 450)
        self.keep("frame-unfocused")
        self.browser.click(50, 50)
        self.press("Down", "space")
        self.send_key("keydown", "Down")
        self.wait_for("a run", lambda: shows("run"))
        self.keep("frame")
        self.assertEqual(self.browser.evaluate("scrollY"), 0)

    def test_full_storage_and_a_failure_are_reported(self) -> None:
        self.browser.devtools("Page.addScriptToEvaluateOnNewDocument",
                              source="Storage.prototype.setItem = () => { throw new DOMException('full'); };")
        self.start(self.unpack("probe"), "probe")
        self.expect_text("Run 1 refused")
        self.send_key("keydown", "x")
        self.expect_on_page("missing.ttf")
        self.keep("failure")
