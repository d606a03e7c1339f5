"""The installed package, against the puzzles' published examples and the command that it brings."""

import doctest
import itertools
import pickle
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
import skirmish
from endless import ENDLESS
from skirmish._installation import program

CAVE = "data/examples/cave1.txt"
ARMIES = "data/examples/armies.txt"


def command(*arguments):
    return subprocess.run(
        [program(), *arguments], capture_output=True, encoding="utf-8"
    ).stdout.strip("\n")


def test_the_manual():
    result = doctest.testfile("docs/python.md", module_relative=False, encoding="utf-8")
    assert result.attempted > 10
    assert result.failed == 0


@pytest.mark.parametrize(("file", "answers"), [(CAVE, (27730, 4988)), (ARMIES, (5216, 51))])
def test_every_kind_of_source(file, answers):
    text = Path(file).read_text()
    sources = [file, Path(file), text, text.encode("utf-16"), skirmish.parse(file)]
    (solution,) = {skirmish.solve(source) for source in sources}
    assert (solution.part1.answer, solution.part2.answer) == answers


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (
            lambda: skirmish.solve(ARMIES, boost=1570, part=1),
            f"solve {ARMIES} --boost 1570 --part 1",
        ),
        (lambda: skirmish.sweep(CAVE, 4, 16), f"sweep {CAVE} --from 4 --to 16"),
        (lambda: skirmish.diagnose(CAVE, part1=28320), f"diagnose {CAVE} --part1 28320"),
    ],
)
def test_reports_and_json_are_the_commands(call, arguments):
    result = call()
    assert str(result) == command(*arguments.split())
    assert result.to_json() == command(*arguments.split(), "--json")


def test_explain_generate_and_parse():
    explanation = skirmish.explain(ARMIES, 2, group=("infection", 1))
    assert str(explanation) == command("explain", ARMIES, "--round", "2", "--group", "infection:1")
    text = skirmish.generate("cave", seed=5, size=9)
    assert text.strip() == command("generate", "cave", "--seed", "5", "--size", "9")
    assert str(skirmish.parse(text)) == text.strip()


def test_a_timeline_is_the_trace():
    states = list(skirmish.timeline(CAVE))
    assert [state.to_json() for state in states] == command("trace", CAVE, "--json").splitlines()
    assert states[-1].outcome.answer == 27730
    assert states[0].outcome is None
    assert skirmish.compare(CAVE, "\n\n".join(map(str, states)))


def test_a_timeline_is_lazy_and_keeps_to_its_budget():
    assert [state.round for state in itertools.islice(skirmish.timeline(ENDLESS), 3)] == [0, 1, 2]
    with pytest.raises(skirmish.LimitError):
        list(skirmish.timeline(ENDLESS, budget=1000))


def test_a_wrong_log():
    log = "\n".join(map(str, skirmish.timeline(CAVE, elf_power=4)))
    comparison = skirmish.compare(CAVE, log, part=1)
    assert not comparison
    assert comparison.round == 1


def test_odd_keywords():
    assert skirmish.solve(CAVE, part=[], mistakes=[]) == skirmish.solve(CAVE)
    assert skirmish.explain(CAVE, unit="2,1") == skirmish.explain(CAVE, unit=(2, 1))
    with pytest.raises(ValueError, match="clockwise-step"):
        skirmish.solve(CAVE, mistakes="clockwise-stp")


def test_results_cannot_be_changed():
    model = skirmish.parse(CAVE)
    model.units.clear()
    model.to_dict()["units"].clear()
    with pytest.raises(AttributeError, match="cannot be changed"):
        model.rounds = 1
    with pytest.raises(AttributeError, match="has no 'unit'"):
        _ = model.unit
    assert len(model.units) == 6
    assert pickle.loads(pickle.dumps(model)) == model != skirmish.parse(ARMIES)


def test_a_rule_that_does_not_match():
    fragment = skirmish.parse_rule("weaknesses", "strong to fire")
    assert not fragment.matched
    assert "does not match" in str(fragment)


def test_pictures_keep_text_as_text():
    for file in (CAVE, ARMIES):
        picture = ElementTree.fromstring(next(skirmish.timeline(file))._repr_svg_())
        assert any(word in "".join(picture.itertext()) for word in ("200", "4485 units"))
    report = skirmish.parse_rule("weaknesses", "<b>&")
    assert "<b>&" in "".join(ElementTree.fromstring(report._repr_html_()).itertext())


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: skirmish.solve("###\n#E?\n"), skirmish.InputError, "2:3.*unknown square"),
        (lambda: skirmish.solve(""), skirmish.InputError, "empty"),
        (lambda: skirmish.timeline("#E?G#"), skirmish.InputError, "1:3"),
        (lambda: skirmish.solve("missing.txt"), FileNotFoundError, "missing.txt"),
        (lambda: skirmish.solve(["#EG#"]), TypeError, "not list"),
        (lambda: skirmish.solve(ARMIES, elf_power=4), ValueError, "^elf_power"),
        (lambda: skirmish.solve(CAVE, mistakes=["none"]), ValueError, "'none'"),
        (lambda: skirmish.solve(CAVE, colour=True), ValueError, "'colour'"),
        (lambda: skirmish.solve(CAVE, budget=5), skirmish.LimitError, "budget"),
        (lambda: skirmish.timeline("#E#G#", part=2), LookupError, "no attack power"),
        (lambda: skirmish.compare(CAVE, "no numbers\n"), ValueError, "<log>"),
        (lambda: skirmish.generate("chess"), ValueError, "chess"),
    ],
)
def test_errors(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


@pytest.mark.parametrize("function", [skirmish.solve, skirmish.timeline])
def test_a_doubtful_input_warns(function):
    with pytest.warns(skirmish.InputWarning, match="colour") as caught:
        function(skirmish.parse(CAVE).to_json().replace("{", '{"colour":1,', 1))
    assert caught[0].filename == __file__
