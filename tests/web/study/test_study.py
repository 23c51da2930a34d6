import json

import pytest
from playwright.sync_api import expect

from cayenne import locales
from cayenne.lab.declarers import THUMB_RULES
from cayenne.web import STATIC
from tests.web.pages import check_accessible, check_fits

FIGURES = json.loads((STATIC / "study" / "figures.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_the_answers_have_their_plots_and_the_rules_of_thumb(open_page, language):
    page = open_page("/rules", size={"width": 320, "height": 568}, language=language)
    page.get_by_role("link", name=locales.text(language, "findings.title")).click()
    # A browser rounds a half up, and Python to the even number.
    shares = [f"{row['mean'] + 1e-9:.0%}" for row in FIGURES["seventh"].values()]
    expect(page.locator(".bars").last.locator(".bar")).to_have_text(shares)
    rules = [locales.text(language, key) for key in THUMB_RULES]
    expect(page.locator(".thumb-rules li")).to_have_text(rules)
    assert "undefined" not in page.locator("main").inner_text()
    check_fits(page)
    check_accessible(page)


def test_the_figures_bear_out_the_sentences():
    skill, seventh = FIGURES["skill"], FIGURES["seventh"]
    low, high = skill["standard"]["ci95"]
    assert (
        0.5 < low < skill["scarne"]["mean"] < high < skill["flat"]["mean"] < skill["none"]["mean"]
    )
    least_often = sorted(seventh, key=lambda row: seventh[row]["mean"])[:3]
    assert set(least_often) == {"grand", "null", "x1"}
