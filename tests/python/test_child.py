"""The life of the program that the package keeps running."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import skirmish
from endless import work_for_ever
from skirmish import _child

CAVE = "data/examples/cave1.txt"
ANSWER = 27730


def part1(file=CAVE):
    return skirmish.solve(file).part1.answer


def next_child():
    """The process that will get the next question."""
    part1()
    return _child._idle[-1]._process


def is_running(pid):
    if os.name == "nt":
        import _winapi

        try:
            process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
        except OSError:
            return False
        return _winapi.WaitForSingleObject(process, 0) == _winapi.WAIT_TIMEOUT
    state = subprocess.run(["/bin/ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


def test_one_child_serves_call_after_call():
    assert next_child() is next_child()


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_ends_long_work_and_nothing_else(threads):
    states = skirmish.timeline(CAVE)
    child = next_child()
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work_for_ever(threads)
    assert child.returncode is not None
    assert part1() == ANSWER
    assert list(states)[-1].outcome.answer == ANSWER


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C only to a whole console")
def test_a_terminals_ctrl_c_spares_an_idle_child():
    child = next_child()
    child.send_signal(signal.SIGINT)
    assert next_child() is child


def test_its_death_at_work_is_an_exception():
    threading.Timer(0.3, next_child().kill).start()
    with pytest.raises(ChildProcessError, match="ended unexpectedly"):
        work_for_ever()
    assert part1() == ANSWER


def test_its_death_within_a_timeline_is_an_exception():
    child = next_child()
    states = skirmish.timeline(CAVE)
    child.kill()
    child.wait()
    with pytest.raises(ChildProcessError):
        next(states)


def test_one_that_died_idle_is_replaced():
    child = next_child()
    child.kill()
    child.wait()
    assert part1() == ANSWER


def test_a_timeline_that_is_dropped_ends_its_child():
    child = next_child()
    next(skirmish.timeline(CAVE))
    assert child.returncode is not None


@pytest.mark.parametrize(
    "ending",
    ["pass", "os._exit(0)", "threading.Timer(0.3, os._exit, [0]).start(); work_for_ever()"],
    ids=["normally", "abruptly", "at work"],
)
def test_it_never_outlives_python(ending):
    script = f"""
import os, threading
from endless import work_for_ever
from skirmish import _child, parse
parse("#EG#")
print(_child._idle[-1]._process.pid, flush=True)
{ending}
"""
    here = Path(__file__).parent
    pid = int(subprocess.check_output([sys.executable, "-B", "-c", script], cwd=here, input=b""))
    deadline = time.monotonic() + 30
    while is_running(pid):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_threads_and_timelines_do_not_mix_their_answers():
    files = [CAVE, "data/examples/armies.txt"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(part1, files * 20)) == [ANSWER, 5216] * 20
    pairs = zip(*map(skirmish.timeline, files), strict=False)
    assert {(cave.battle, armies.battle) for cave, armies in pairs} == {("cave", "armies")}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_python_has_children_of_its_own():
    child = next_child()
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map(part1, [CAVE] * 40) == [ANSWER] * 40
    assert next_child() is child
