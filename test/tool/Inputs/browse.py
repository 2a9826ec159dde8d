"""Opens --format=html in Chromium, and uses the page as a reviewer would."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.select import Select

MARKUP = "</script><!-- <img src=x onerror=\"document.title='changed'\"> &amp;"
Path("z<b>.c").write_bytes(
    f"\ufeff/* {MARKUP} */\r\nint percent(int a, int b) {{ return a / b * 100; }}\r\n".encode()
    + b"// caf\xe9\r\n")
Path("a.c").write_text("int same(int x) {\n  return x * 1;\n}\n")
Path("broken.c").write_text(f"#error {MARKUP}\n")
subprocess.run("clang-fold --format=html -o small.html a.c 'z<b>.c' broken.c --", shell=True)

options = webdriver.ChromeOptions()
options.binary_location = shutil.which("chromium")
for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
             "disable-background-networking", "disable-component-update",
             *["no-sandbox"] * (os.geteuid() == 0)]:
    options.add_argument(f"--{flag}")
options.set_capability("goog:loggingPrefs", {"browser": "ALL"})


def texts(selector):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector)


def control(name):
    return browser.find_element("id", name)


def check_small_page():
    browser.get(Path("small.html").resolve().as_uri())
    assert texts("main h2") == ["Likely bugs", "Cleanups"]
    assert texts(".likely .place > :first-child") == ["z<b>.c:2:42"]
    source = texts("article.likely > h3 + .lines span")
    assert source[0] == f"/* {MARKUP} */" and source[2] == "// caf\ufffd", source
    assert "multiplying first gives" in texts(".likely .note")[0]
    assert "* 100 / b" in texts(".likely .new")[0]
    assert texts(".cleanup .lines div") == ["return x * 1;", "return x;"]
    assert MARKUP in texts("#errors pre")[0]
    assert not texts("img, b") and browser.title.endswith("clang-fold")

    Select(control("level")).select_by_value("cleanup")
    assert texts("main h2") == ["Cleanups"]
    Select(control("check")).select_by_value("fold-divide-before-multiply")
    assert texts("main p") == ["No finding matches these filters."]
    Select(control("level")).select_by_value("")
    assert texts("main h2") == ["Likely bugs"]


def check_large_page():
    """The findings of the small page are repeated, which spares the analysis of so many."""
    start, rest = Path("small.html").read_text().split('type="application/json">')
    data, end = rest.split("</script>", 1)
    head, _, fix = json.loads(data)
    many = [{**fix, "file": f"part{i % 50}/a.c", "line": i} for i in range(10_000)]
    data = json.dumps([head, *many]).replace("<", "\\u003c")
    Path("large.html").write_text(f'{start}type="application/json">{data}</script>{end}')
    browser.get(Path("large.html").resolve().as_uri())
    assert texts("#count") == ["10,000 of 10,000"] and len(texts("article")) == 100
    control("file").send_keys("t17/")
    assert texts("#count") == ["200 of 10,000"]
    control("more").click()
    assert len(texts("article")) == 200 and not control("more").is_displayed()


with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as browser:
    check_small_page()
    check_large_page()
    # The page's policy forbids every request, and Chromium logs any attempt at one.
    assert not (log := browser.get_log("browser")), log
