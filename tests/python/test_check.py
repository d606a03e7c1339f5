"""check, on functions that share no code with the engine."""

import signal
import threading
import time

import pytest
import skirmish


def guess(text):
    """Its answer follows the input, but no rule."""
    return 1000 + 7 * text.count(".") + len(text)


def test_a_right_function_passes(capsys):
    def solve(text):
        print("debugging, 12345")
        solution = skirmish.solve(text)
        return solution.part1.answer, solution.part2.answer

    result = skirmish.check("armies", solve, count=5)
    result.assert_passed()
    assert result.rules == []
    assert result.parts.part2
    assert capsys.readouterr().out == ""


def test_a_function_may_print_its_answer():
    assert skirmish.check("cave", lambda text: print(skirmish.solve(text).part1.answer), count=5)


def test_a_failure_has_the_whole_report():
    result = skirmish.check("cave", guess, time_limit=5)
    with pytest.raises(AssertionError) as failure:
        result.assert_passed()
    assert str(result) in str(failure.value)
    assert result.input.splitlines()[1] in str(result)


def test_a_function_that_ignores_its_input_gets_no_verdict():
    result = skirmish.check("day15", lambda text: 201428, time_limit=5)
    assert not result.passed
    assert result.rules == []
    assert not result.feed.proved
    assert "does not change with the input" in str(result)


def test_an_exception_comes_with_its_traceback():
    def helper(text):
        return {}[text[0]]

    report = str(skirmish.check("cave", lambda text: helper(text), time_limit=5))
    assert "in helper" in report
    assert "KeyError: '#'" in report
    assert "_solver.py" not in report


def test_an_endless_loop_is_stopped():
    def spin(_):
        while True:
            try:
                print("still here")
            except Exception:
                continue

    threads = threading.active_count()
    result = skirmish.check("cave", spin, timeout=0.2, time_limit=3)
    assert "hangs" in str(result)
    assert "in spin" in str(result)
    assert threading.active_count() == threads


def test_no_rule_is_blamed_for_state_that_is_kept():
    totals = []

    def forgetful(text):
        totals.append(skirmish.solve(text).part1.answer)
        return sum(totals)

    with pytest.raises(ValueError, match="look for a global"):
        skirmish.check("cave", forgetful, time_limit=5)


@pytest.mark.parametrize("delay", [0, 0.2])
def test_ctrl_c_ends_a_check_and_the_function(delay):
    was_stopped = threading.Event()

    def interrupted(_):
        try:
            time.sleep(delay)
            signal.raise_signal(signal.SIGINT)
            while True:
                pass
        finally:
            was_stopped.set()

    with pytest.raises(KeyboardInterrupt):
        skirmish.check("cave", interrupted)
    assert was_stopped.wait(30)
