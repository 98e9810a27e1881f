import pytest


@pytest.fixture
def odds(cli, lantern):
    return lambda *args: cli("odds", "--project", lantern, *args)


def test_a_roll_gives_each_outcome_exactly(odds):
    found = odds("count('luck', runners.scout.luck, 'star')", "--json").json()
    assert found["result"] == {"0": "1/8", "1": "3/8", "2": "3/8", "3": "1/8"}
    assert found["mean"] == "3/2"


def test_the_histogram_is_to_scale(odds):
    *lines, mean = odds("d(6, 2)").out.splitlines()[1:]
    assert lines[5].split() == ["7", "1/6", "16.7%", "58.3%", "#" * 40]
    assert lines[2].split() == ["4", "1/12", "8.3%", "91.7%", "#" * 20]
    assert (len(lines), mean) == (11, "Mean: 7")


def test_odds_follow_the_selection(odds):
    assert odds("d(6) > well_damage", "--json").json()["chance"] == "5/6"
    assert odds("d(6) > well_damage", "--with", "deep-wells").out.endswith("Chance: 1/2 (50%)\n")


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("chance(d(6) >= 5)", "1/3 (33.3%)"),
        ("chance(2d6 == 12)", "1/36 (2.8%)"),
        ("mean(10-d6)", "13/2 (6.5)"),
        ("well_damage", "1"),
        ("runners.scout.name", "Scout"),
    ],
)
def test_a_figure_is_printed_alone(odds, expression, printed):
    assert odds(expression).out == f"{printed}\n"


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("d(6", "can't be read"),
        ("", "can't be read"),
        ("wel_damage", "Did you mean 'well_damage'?"),
        ("runners", "found the table runners"),
        ("1/0", "bad-expression"),
        ("d(6, 100000)", "over-limit"),
        ("runners.__class__", "There is no row"),
    ],
)
def test_a_bad_expression_is_explained(odds, expression, cause):
    result = odds(expression)
    assert (result.code, result.out) == (1, "")
    assert cause in result.err
