"""Headless Chromium, driven through chromedriver's WebDriver protocol."""
import base64
import io
import json
import os
import re
import shutil
import subprocess
import unittest
import urllib.request
from typing import Any

from PIL import Image

KEYS = {"space": " ", "Escape": "\ue00c", "Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015",
        "Delete": "\ue017", "F1": "\ue031"}

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--autoplay-policy=document-user-activation-required"]


class Browser:
    def __init__(self, test: unittest.TestCase) -> None:
        driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        test.addCleanup(driver.communicate)
        test.addCleanup(driver.terminate)
        assert driver.stdout is not None
        port = next(found[1] for line in driver.stdout if (found := re.search(r"successfully on port (\d+)", line)))
        self.address = f"http://127.0.0.1:{port}/session"
        options = {"binary": shutil.which("chromium"), "args": FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)}
        session = self.ask("", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": options}}})
        self.address += "/" + session["sessionId"]
        test.addCleanup(self.ask, "", method="DELETE")

    def ask(self, path: str, body: object = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(self.address + path, data, method=method), timeout=300) as answer:
            return json.load(answer)["value"]

    def devtools(self, command: str, **parameters: object) -> None:
        self.ask("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def set_size(self, width: int, height: int, density: float = 1) -> None:
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                      mobile=False)

    def open(self, address: str) -> None:
        self.ask("/url", {"url": address})

    def evaluate(self, expression: str) -> Any:
        """Unlike WebDriver's own call, it does not count as a gesture of the player's."""
        answer = self.ask("/goog/cdp/execute", {"cmd": "Runtime.evaluate",
                                                "params": {"expression": expression, "returnByValue": True}})
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def send_key(self, action: str, key: str) -> None:
        step = {"type": {"keydown": "keyDown", "keyup": "keyUp"}[action], "value": KEYS.get(key, key)}
        self.ask("/actions", {"actions": [{"type": "key", "id": "keyboard", "actions": [step]}]})

    def click(self, x: int, y: int) -> None:
        steps = [{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0},
                 {"type": "pointerUp", "button": 0}]
        self.ask("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def screenshot(self) -> Image.Image:
        return Image.open(io.BytesIO(base64.b64decode(self.ask("/screenshot")))).convert("RGB")
