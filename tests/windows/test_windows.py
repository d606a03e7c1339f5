"""What is particular to Windows, under Wine. The program is build/windows/skirmish.exe."""

import contextlib
import json
import os
import pty
import re
import select
import subprocess
import time
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PROGRAM = ROOT / "build/windows/skirmish.exe"
CAVE = ROOT / "data/examples/cave1.txt"
ANSWERS = (27730, 4988)


def run(*words, **options):
    return subprocess.run([HERE / "skirmish", *words], capture_output=True, timeout=120, **options)


def answers_in(result):
    solution = json.loads(result.stdout)
    return solution["part1"]["answer"], solution["part2"]["answer"]


def on_a_terminal(words, until, keys=b""):
    """Returns the status and all that was drawn. The keys are typed once `until` is on screen."""
    child, terminal = pty.fork()
    if child == 0:
        os.system("stty rows 40 cols 100")
        os.environ.pop("NO_COLOR", None)
        os.execv(HERE / "skirmish", ["skirmish", *words])
    drawn = b""
    while select.select([terminal], [], [], 30)[0]:
        try:
            drawn += os.read(terminal, 65536)
        except OSError:
            break
        if keys and until in drawn:
            os.write(terminal, keys)
            keys = b""
    os.close(terminal)
    assert until in drawn
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), drawn


def sleepers():
    return subprocess.run(["pgrep", "-f", r"^\S*sleeper\.exe"], capture_output=True).stdout.split()


@pytest.fixture
def project(tmp_path):
    """A repository, so that check does not take the other tests' folders for a part of it."""
    (tmp_path / ".git").mkdir()
    return tmp_path


@pytest.fixture
def sleeper(project):
    program = project / "sleeper.exe"
    compiler = "x86_64-w64-mingw32-g++-posix"
    subprocess.run([compiler, "-static", HERE / "sleeper.cpp", "-o", program], check=True)
    return program


def test_it_needs_only_the_libraries_of_the_system():
    table = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", PROGRAM], text=True)
    libraries = re.findall(r"DLL Name: (\S+)", table)
    assert "KERNEL32.dll" in libraries
    assert not [name for name in libraries if name.startswith("lib")]


def test_no_wide_register_is_moved_as_if_its_place_were_aligned():
    """Windows aligns the stack to 16 bytes, and GCC may take it for more."""
    code = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-d", PROGRAM], text=True)
    moves = set(re.findall(r"\t(vmov\w+) +%[yz]mm\d+,\S*\(", code))
    assert "vmovups" in moves
    assert not [move for move in moves if move.startswith(("vmovap", "vmovdqa"))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_pipe_brings_its_bytes_unchanged(encoding):
    text = CAVE.read_text().replace("\n", "\r\n").encode(encoding)
    assert answers_in(run("solve", "--json", "-", input=text)) == ANSWERS


def test_a_pipe_takes_its_bytes_unchanged():
    assert run("parse", "--to", "text", CAVE).stdout == CAVE.read_bytes()


def test_paths_and_arguments_are_unicode(tmp_path):
    name = "höhle 洞窟 🗡.txt"
    (tmp_path / name).write_bytes(CAVE.read_bytes())
    result = run("solve", "--json", name, cwd=tmp_path)
    assert answers_in(result) == ANSWERS
    assert json.loads(result.stdout)["file"] == name
    for _ in "made", "replaced":
        assert run("replay", name, "-o", "бой.html", cwd=tmp_path).returncode == 0
    assert sorted(each.name for each in tmp_path.iterdir()) == [name, "бой.html"]
    assert "нет.txt" in run("solve", "нет.txt", cwd=tmp_path).stderr.decode()


def test_colour_is_for_a_terminal_alone():
    words = ["explain", str(CAVE), "--round", "1"]
    assert b"\x1b" not in run(*words).stdout
    status, drawn = on_a_terminal(words, until=b"Goblin")
    assert status == 0
    assert re.search(rb"\x1b\[(1;)?[39]1(;1)?m", drawn)


def test_the_player_takes_keys():
    assert on_a_terminal(["replay", str(CAVE)], until=b"Round", keys=b"q")[0] == 0


@pytest.mark.parametrize("place", ["-", "{}"])
def test_check_runs_a_solver(place, project):
    solver = [str(PROGRAM), "solve", place, "--mistake", "clockwise-step"]
    result = run("check", "cave", "--json", "--", *solver, cwd=project)
    assert json.loads(result.stdout)["rules"] == ["step"]


@pytest.mark.parametrize("is_absolute", [False, True])
def test_check_swaps_a_file_in_a_copy_of_the_project(is_absolute, tmp_path):
    for folder in ".git", "höhle", "inputs", "node_modules":
        (tmp_path / folder).mkdir()
    (tmp_path / "node_modules/kept.js").write_text("")
    own = (ROOT / "data/cave.txt").read_bytes().replace(b"\n", b"\r\n")
    (tmp_path / "inputs/15.txt").write_bytes(own)
    before = sorted(tmp_path.rglob("*"))
    path = f"Z:{tmp_path}/inputs/15.txt" if is_absolute else "..\\inputs\\15.txt"
    words = ["check", "--json", "--count", "0", "--time-limit", "100", "--", PROGRAM, "solve", path]
    result = json.loads(run(*words, cwd=tmp_path / "höhle").stdout)
    assert result["passed"]
    assert result["feed"]["swapped"] == [{"file": "../inputs/15.txt", "line": None}]
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / "inputs/15.txt").read_bytes() == own


def test_check_stops_a_solver_and_leaves_no_child(sleeper):
    words = ["check", "cave", "--json", "--timeout", "1", "--", sleeper]
    command = [HERE / "skirmish", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=sleeper.parent) as check:
        most = 0
        output = None
        while output is None:
            most = max(most, len(sleepers()))
            with contextlib.suppress(subprocess.TimeoutExpired):
                output, _ = check.communicate(timeout=0.1)
    assert json.loads(output)["failure"] == "hang"
    assert most >= 2
    for _ in range(100):  # Wine takes a moment to end what Windows has ended.
        time.sleep(0.1 if sleepers() else 0)
    assert sleepers() == []
