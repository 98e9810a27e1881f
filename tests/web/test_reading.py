"""The site at the table: search, comparison, links, phones, paper, no network, no scripts."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cerb import api

SECRETS = """
    format: 1
    title: Test
    contents:
      - {chapter: Rules, sections: [main]}
      - {chapter: Secrets, appendix: true, spoiler: true, sections: [secrets]}
"""
# Another page's body in this page, whose styles and fonts needn't then be loaded again.
WIDTH_WITH = """async (html) => {
  document.body = new DOMParser().parseFromString(html, "text/html").body;
  document.body.style.opacity = 0; // laid out, but not painted
  document.body.offsetWidth; // asks for the fonts that it needs
  await document.fonts.ready;
  return document.documentElement.scrollWidth;
}"""


def test_search_answers_for_the_current_selection(page, lantern_site):
    results = page.locator("#search-results > li")
    page.goto(f"{lantern_site}/index.html?with=shallow-wells")
    page.keyboard.type("/how do I climb out\n")
    expect(results.first).to_contain_text("You climb out on your next turn.")
    results.first.get_by_role("link").click()
    assert page.url.endswith("hazards.html?with=shallow-wells#rule-well-climb")

    page.goto(f"{lantern_site}/search.html?q=rope")
    expect(page.locator("#search-options")).to_contain_text("Every runner carries a rope.")
    expect(results).to_have_count(0)
    page.get_by_role("button", name="Pick house rules").click()
    page.get_by_role("switch", name="Deep wells").check()
    expect(results).to_contain_text(["Only a rope gets you out"])


def test_spoilers_are_marked_and_searched_only_on_request(page, project, build_site):
    rules = """
        sections:
          - {id: main, title: Main, clauses: [{id: doors, text: Open the door.}]}
          - {id: secrets, title: Plot, clauses: [{id: butler, text: The butler hides by a door.}]}
    """
    site = build_site(project(rules, SECRETS)).as_uri()
    page.goto(f"{site}/search.html?q=door")
    expect(page.locator("#search-results > li")).to_have_count(1)
    page.get_by_label("Search the spoilers too").check()
    page.locator("#search-results li", has_text="Spoiler").get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Spoilers")
    page.goto(f"{site}/print.html")
    assert "butler" not in page.inner_text("main")
    page.get_by_label("Include the spoilers").check()
    assert "butler" in page.inner_text("main")


def compared(page):
    expect(page.locator("#compare-status")).not_to_be_empty()
    return page.locator("#compare-results > li").evaluate_all("all => all.map(e => e.dataset.rule)")


def test_the_real_book_compares_as_the_command_does_and_equals_its_own_export(
    page, cerb_site, cerb_rules, cli, tmp_path
):
    page.goto(f"{cerb_site}/compare.html?from=uk2&to=us")
    page.get_by_label("Compare the spoilers too").check()
    expected = [change["id"] for change in cli("diff", "uk2", "us", "--json").json()["rules"]]
    assert len(expected) > 20
    assert "monster-stats" in compared(page)  # only its table differs
    reworded = page.locator("#compare-results > li:has(.lines)")
    found = reworded.evaluate_all("all => all.map(e => e.dataset.rule)")
    assert sorted(name for name in found if name in cerb_rules.clauses) == sorted(expected)

    export = api.export(api.select(cerb_rules, preset="ehq"))
    (tmp_path / "old.json").write_text(json.dumps(export))
    page.set_input_files("[data-side=from] input", tmp_path / "old.json")
    expect(page.get_by_label("From: book")).to_have_value("(file)")
    page.get_by_label("To: book").select_option("ehq")
    assert compared(page) == []
    expect(page.locator("#compare-status")).to_have_text("The two books read the same.")


def test_an_earlier_export_against_a_profile(page, lantern_site, lantern, tmp_path):
    export = api.export(api.select(api.load(lantern), with_="ropes"))
    export["clauses"].append({"id": "gone", "number": "9.9", "text": "<b>Old</b> rule."})
    (tmp_path / "old.json").write_text(json.dumps(export))
    page.goto(f"{lantern_site}/compare.html")
    page.set_input_files("[data-side=from] input", tmp_path / "old.json")
    page.set_input_files("[data-side=to] input", lantern / "our-table.yaml")
    changed = page.locator("[data-rule=pick-a-runner]")
    expect(changed.locator("del")).to_have_text(["removed: 4"] * 2)
    expect(changed.locator("ins")).to_have_text(["added: 5"] * 2)
    expect(page.locator("[data-rule=gone]")).to_contain_text("<b>Old</b> rule.")
    assert compared(page) == ["pick-a-runner", "gone"]

    (tmp_path / "bad.json").write_text('{"clauses": [1]}')
    page.set_input_files("[data-side=from] input", tmp_path / "bad.json")
    expect(page.locator("#notices")).to_contain_text("bad.json wasn’t loaded")


def test_a_link_finds_its_rule_on_any_page_and_in_any_book(page, lantern_site):
    page.goto(f"{lantern_site}/index.html?with=hardy-scouts#rule-rope-rescue")
    page.wait_for_url("**/hazards.html?with=hardy-scouts#rule-rope-rescue")
    page.locator("#rule-rope-rescue").get_by_role("switch").check()
    expect(page.locator("#rule-rope-rescue .reading")).to_be_visible()


def test_without_scripts_it_is_the_combined_book(browser, lantern_site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{lantern_site}/hazards.html?with=deep-wells")
        text = page.inner_text("main")
        assert "Two stars get you out." in text
        assert "Only a rope gets you out" in text
        assert page.locator(".house-rule:visible").count() == 4
        assert page.locator("input:visible, button:visible").count() == 0


def test_it_fetches_nothing_from_elsewhere_and_works_offline(page, lantern_folder):
    handler = partial(SimpleHTTPRequestHandler, directory=lantern_folder.parent)
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    site, asked = f"http://127.0.0.1:{server.server_port}/html/", []
    page.context.on("request", lambda request: asked.append(request.url))
    try:
        page.goto(site)
        page.wait_for_function("navigator.serviceWorker.controller")
    finally:
        server.shutdown()
        server.server_close()
    page.goto(f"{site}search.html?q=climb&with=shallow-wells")
    page.locator("#search-results").get_by_role("link").first.click()
    expect(page.locator("#rule-well-climb .reading")).to_contain_text("on your next turn")
    assert asked
    assert all(address.startswith(site) for address in asked)


def test_sidebars_stand_in_the_margin_where_there_is_room(page, lantern_site):
    page.goto(f"{lantern_site}/hazards.html")
    for width, is_beside in ((1440, True), (360, False)):
        page.set_viewport_size({"width": width, "height": 800})
        rule = page.locator("#rule-well-climb .main").bounding_box()
        sidebar = page.locator("#rule-well-climb .house-rule").first.bounding_box()
        assert (sidebar["x"] >= rule["x"] + rule["width"]) == is_beside
        assert (sidebar["y"] >= rule["y"] + rule["height"]) != is_beside


def test_no_page_is_wider_than_a_phone(page_with_fonts, cerb_folder):
    page = page_with_fonts
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto((cerb_folder / "glossary.html").as_uri())
    for path in sorted(set(cerb_folder.glob("*.html")) - {cerb_folder / "print.html"}):
        assert page.evaluate(WIDTH_WITH, path.read_text("utf-8")) == 360, path.name
    page.goto((cerb_folder / "glossary.html").as_uri())
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Index").click()
    page.get_by_role("button", name="Pick house rules").click()
    assert page.evaluate("document.querySelector('.picker-body').scrollWidth") == 360


def test_the_choice_of_dark_lasts(page, lantern_site):
    paper = "getComputedStyle(document.body).backgroundColor"
    page.goto(f"{lantern_site}/index.html")
    light = page.evaluate(paper)
    page.get_by_role("button", name="Dark colours").click()
    page.goto(f"{lantern_site}/hazards.html")
    assert (light, page.evaluate(paper)) == ("rgb(251, 247, 236)", "rgb(26, 22, 19)")


def test_the_printed_book_has_contents_and_just_the_selection(page, lantern_site):
    page.goto(f"{lantern_site}/print.html?with=shallow-wells&sidebars=1")
    pages = [p.get_textpage().get_text_bounded() for p in pypdfium2.PdfDocument(page.pdf())]
    assert pages[0].lower().startswith("lantern run")
    assert "Wells 2.1" in pages[1]
    text = " ".join(" ".join(pages).split())
    assert "You climb out on your next turn." in text
    assert not any(words in text for words in ("Two stars", "rope", "Pick house rules"))


@pytest.mark.parametrize(
    ("site", "address", "scheme", "width"),
    [
        ("cerb_site", "sight.html?preset=uk2&sidebars=1", "dark", 360),
        ("cerb_site", "errata.html", "dark", 1440),
        ("lantern_site", "index.html", "light", 1440),
        ("lantern_site", "hazards.html?with=ropes&sidebars=1#rule-well-climb", "light", 1440),
        ("lantern_site", "search.html?q=climb", "dark", 1440),
        ("lantern_site", "compare.html?from=default&to=second", "light", 360),
        ("lantern_site", "glossary.html?preset=second", "light", 360),
    ],
)
def test_axe_finds_nothing_serious(page, request, site, address, scheme, width):
    page.set_viewport_size({"width": width, "height": 900})
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{request.getfixturevalue(site)}/{address}")
    if address.startswith("glossary"):
        page.get_by_role("button", name="Pick house rules").click()
        page.locator("#picker .option summary").first.click()
        page.locator("#picker .pair").first.wait_for()
    found = Axe().run(page).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [
        (v["id"], v["nodes"][0]["html"], v["nodes"][0]["failureSummary"]) for v in serious
    ] == []


def test_the_drawer_opens_at_the_readers_place_and_has_no_bare_caption(page, cerb_site):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{cerb_site}/glossary.html?preset=us")
    page.locator("#menu").click()
    expect(page.locator("#contents li.current")).to_be_in_viewport()
    expect(page.locator("#contents .caption:visible").first).to_have_text("The rules")


ONE_QUESTION = """
options: [{id: ropes, title: Ropes, kind: expansion, default: true}]
faq: [{question: "May I jump?", answer: Not that far., about: [leap]}]
sections:
  - id: main
    title: Main
    clauses: [{id: walk, text: Walk on.}, {id: leap, when: not ropes, text: Leap across.}]
"""


def test_a_page_that_only_another_book_has_says_so_and_is_not_listed(page, project, build_site):
    site = build_site(project(ONE_QUESTION)).as_uri()
    listed = page.locator("#contents").get_by_role("link", name="Questions", include_hidden=True)
    page.goto(f"{site}/house-rules.html")
    expect(listed).to_be_hidden()
    expect(page.locator("a[rel=next]")).to_contain_text("Search")
    page.goto(f"{site}/faq.html")  # where that link leads with no script
    heading = page.locator("#faq > h1")
    expect(heading).to_be_visible()
    mark = "h => getComputedStyle(h, '::after').content"
    assert "Not in your book" in heading.evaluate(mark)
    expect(page.get_by_text("Not that far")).to_be_hidden()

    page.goto(f"{site}/faq.html?without=ropes&sidebars=1")
    expect(page.get_by_text("Not that far")).to_be_visible()
    assert "Not in your book" not in heading.evaluate(mark)
    page.goto(f"{site}/house-rules.html?without=ropes&sidebars=1")
    expect(listed).to_be_visible()
