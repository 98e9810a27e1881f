import pytest

from cerb.diagnostics import CerbError

STEP = "Take one more careful step along the wall."
BOX = """<div data-fit="text" style="margin: 5rem; width: 50rem; height: 20rem;
font: {{ fit.points('text', 14) }}pt Alegreya; color: #fff">
{{ fit.points('text', 14) }}pt {% for line in card.text %}{{ line.text | finish }}{% endfor %}
</div>"""


def test_cards_have_their_words_and_no_links(build):
    pdf = build(format="cards", with_=["ropes"]).read("cards.pdf")
    assert len(pdf.pages) == 2
    for words in ("Porter", "Carries the lamp.", "Rule 1.2", "House rule: Ropes", "50 mm"):
        assert words in pdf.pages[0]
    assert not pdf.links


def test_only_text_that_overflows_its_box_shrinks(caves, build):
    caves.write("templates/cards/front.html", BOX)
    caves.change("Carries the lamp.", "Carries the lamp. " * 7)
    text = build(caves.folder, "cards").read("cards.pdf").text
    assert "14.0pt Goes first." in text
    assert "14.0pt Carries" not in text
    assert text.count("lamp") == 7


def test_a_card_that_holds_too_much_goes_on_to_another(caves, build):
    caves.change("Carries the lamp.", "Carries the lamp. " * 130)
    for _ in range(2):  # the second comes from the cache
        made = build(caves.folder, "cards", cache=True, duplex="none")
        text = made.read("cards.pdf").text
        assert made.notes == ["note: 'Porter' takes 3 cards."]
        assert text.count("lamp") == 130
        assert "3/3" in text
    assert "Laying out cards: Cavers" not in made.said


@pytest.mark.parametrize(
    ("old", "new", "word", "count"),
    [
        ("name: Porter", "name: " + "Porter " * 60, "porter", 60),
        ("title: Cavers", "title: " + "Cavers " * 25, "cavers", 50),  # in each card's foot
    ],
)
def test_what_no_further_card_can_take_shrinks_until_it_fits(caves, build, old, new, word, count):
    caves.change(old, new)
    made = build(caves.folder, "cards", duplex="none", card_size="mini")
    assert made.read("cards.pdf").text.lower().count(word) == count


def test_a_name_that_its_template_never_fits_is_a_fault_at_its_row(caves, build):
    box = '<div data-fit="name" style="height: 9rem; font-size: 12pt">{{ card.name }}</div>'
    caves.write("templates/cards/front.html", box)
    caves.change("name: Porter", "name: " + "Porter " * 20)
    with pytest.raises(CerbError, match="no room for its name") as caught:
        build(caves.folder, "cards")
    assert caught.value.diagnostics[0].line == 11


def test_sheets_keep_to_their_pages_and_to_their_bytes(build):
    made, again = (build(format="sheets", with_=["ropes"]) for _ in range(2))
    expected = {"aid": STEP, "log": "Nickname", "our-house-rules": "cerb build --with ropes"}
    for name, words in expected.items():
        (page,) = made.read(path := f"sheets/{name}.pdf").pages
        assert words in page
        assert (made.out / path).read_bytes() == (again.out / path).read_bytes()


def test_a_sheet_that_holds_too_much_takes_another_page(caves, build):
    caves.change(STEP, f"{STEP} " * 600)
    made = build(caves.folder, "sheets")
    assert made.notes == ["note: the sheet 'aid' takes 2 pages, not 1."]
    assert made.read("sheets/aid.pdf").text.count("careful") == 600
