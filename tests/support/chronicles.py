"""Reading a chronicle as its reader would."""

import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

ENDINGS = ["md", "html", "pdf"]
MARKUP = [
    '<script>x("y")</script> &amp; <img src=x>',
    "# **a** _b_ `c` [d](e) ![f](g) ~~h~~ | \\",
    "1. one",
    "- two",
    "===",
    "> three",
    "```",
    "[four]: five",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(re.sub("<style>.*</style>", "", html, flags=re.S))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += f" {data}"

    @property
    def pictures(self):
        return [attributes for tag, attributes in self.tags if tag == "img"]


def page(file):
    text = file.read_text(encoding="utf-8")
    return Page(
        MarkdownIt().enable(["table", "strikethrough"]).render(text) if file.suffix == ".md" else text
    )


def read(file):
    """The words that a reader of the file sees."""
    if file.suffix != ".pdf":
        return " ".join(page(file).text.split())
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    return " ".join(subprocess.check_output(["pdftotext", "-raw", file, "-"], encoding="utf-8").split())
