import pytest

from app.rules.view.seen import SeenMeter
from app.web.layout import along, monogram


@pytest.mark.parametrize(
    ("name", "letters"),
    [("Kaito", "KA"), ("Bandit 12", "B12"), ("Alice Wozniak (Old)", "AO"), ('"Doc"', "DO"), ("?!", "?!")],
)
def test_a_monogram_is_made_of_letters_where_the_name_has_some(name, letters):
    assert monogram(name) == letters


@pytest.mark.parametrize(("value", "width"), [(12, "100%"), (0, "0%"), (-5, "50%"), (-17, "100%")])
def test_a_bar_fills_again_below_zero(value, width):
    assert along(SeenMeter("hp", "HP", value, 10, "bar", "health", False, (), ()), value) == width
