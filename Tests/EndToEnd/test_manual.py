"""The manual says nothing of files, headings or names that do not exist."""
import re
from pathlib import Path

from desktop import ROOT, ScratchTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "Docs").glob("*.md")), *sorted((ROOT / "Examples").rglob("*.md"))]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def public_names(text: str) -> set[str]:
    return set(re.findall(r"\bFB_[A-Z]\w+", text))


class Manual(ScratchTest):
    def test_every_link_leads_somewhere(self) -> None:
        for page in PAGES:
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=f"{file}#{anchor}"):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_readme_lists_every_page(self) -> None:
        readme = (ROOT / "README.md").read_text()
        for page in (ROOT / "Docs").glob("*.md"):
            self.assertIn(f"(Docs/{page.name})", readme)

    def test_every_public_name_that_is_mentioned_is_declared(self) -> None:
        headers = sorted((ROOT / "Engine" / "Include" / "flipbook").glob("*.h"))
        code = re.sub(r"/\*.*?\*/", "", "".join(header.read_text() for header in headers), flags=re.DOTALL)
        for page in PAGES + headers:
            with self.subTest(page=page.name):
                self.assertEqual(public_names(page.read_text()) - public_names(code), set())

    def test_the_architectures_component_compiles(self) -> None:
        text = re.findall(r"```c\n(.*?)```", (ROOT / "Docs" / "architecture.md").read_text(), re.DOTALL)[0]
        (self.scratch / "health.c").write_text(text)
        self.succeed("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-IEngine/Include",
                     *self.succeed("pkg-config", "--cflags", "sdl2").split(), self.scratch / "health.c")
