import json

from tests.cli.running import run

GAME = ("h", "grand", "9")


def ask(*answers, flags=()):
    result = run("score", "--json", *flags, stdin="\n".join(answers) + "\n")
    assert result.code == 0
    return json.loads(result.out), result.err


def test_undo_says_what_went_and_redo_brings_it_back():
    printed, told = ask(*GAME * 4, "undo", "undo", "redo", "やり直す", "redo")
    assert printed["rubbers"] == [{"winner": "NS", "margin": 12}]
    assert "put it back.\n  4. Cayenne hearts; Grand ×8; tricks 9–4\nRubber 1 is no longer" in told
    assert (told.count("no longer finished"), told.count("nothing to redo")) == (1, 1)


def test_a_new_deal_ends_what_can_be_redone():
    printed, told = ask(*GAME, "undo", "h", "grand", "7", "redo")
    assert [deal["score"] for deal in printed["deals"]] == [{"NS": 8, "EW": 0}]
    assert "nothing to redo" in told


def test_honours_that_cannot_score_are_not_asked_for():
    # The 3 is from a script that still gives them.
    printed, told = ask("h", "h", "7", "3", "h", "s", "8", flags=("--honours", "none"))
    assert [deal["score"]["NS"] for deal in printed["deals"]] == [4, 6]
    assert "honours:" not in told
