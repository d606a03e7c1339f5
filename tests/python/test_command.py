"""The command that the wheel brings, on the system for which it was built."""

import json
import os
import shutil
import subprocess
import sys
from importlib import metadata, resources

import pytest
import skirmish

on_windows = pytest.mark.skipif(os.name != "nt", reason="this is particular to Windows")
# Windows's usual code page lacks the character that it draws.
DAY15 = """
import cave
print("\\u2588" * 9)
cave.main(["input.txt", "steps-sideways-first", "part-1-only"])
"""


def run(*words, **options):
    command = [sys.executable, "-m", "skirmish", *words]
    return subprocess.run(command, input=b"", capture_output=True, timeout=300, **options)


@pytest.fixture
def project(tmp_path):
    """Its path has a space, and a character that means something to cmd.exe."""
    folder = tmp_path / "R&D 2018"
    (folder / ".git").mkdir(parents=True)
    shutil.copy("data/cave.txt", folder / "input.txt")
    return folder


def test_python_dash_m_is_the_command():
    assert run("solve", "-q", "data/examples/cave1.txt").stdout.split() == [b"27730", b"4988"]
    assert run("solve", "missing.txt").returncode == 2
    assert run("--version").stdout.decode().split() == ["skirmish", skirmish.__version__]


def test_what_the_wheel_carries():
    assert "Tag: py3-none-" in metadata.distribution("skirmish-aoc").read_text("WHEEL")
    assert (resources.files("skirmish") / "py.typed").is_file()
    notices = (resources.files("skirmish") / "NOTICES.txt").read_bytes()
    assert run("notices").stdout.split() == notices.split()
    runtime = {"linux": b"GNU C Library", "win32": b"winpthreads", "darwin": b"libc++"}
    for library in b"PEGTL", b"libuv", runtime[sys.platform]:
        assert library in notices


def test_check_on_a_project_that_opens_its_own_file(project):
    shutil.copy("tests/solvers/cave.py", project)
    (project / "day15.py").write_text(DAY15)
    limits = ["--count", "0", "--timeout", "100", "--time-limit", "250"]
    checked = run("check", "--json", *limits, "--", sys.executable, "day15.py", cwd=project)
    result = json.loads(checked.stdout)
    assert result["feed"]["swapped"] == [{"file": "input.txt", "line": None}]
    assert result["rules"] == ["step"]


@on_windows
def test_a_batch_file_on_the_path_gets_its_words_unchanged(project, tmp_path):
    tools = tmp_path / "tools (x86)"
    tools.mkdir()
    (tools / "npx").write_text("#!/bin/sh\n")  # As Node installs it.
    (tools / "npx.cmd").write_text(f'@"{sys.executable}" "%~dp0note.py" %*\n')
    (tools / "note.py").write_text(
        "import json, os, sys\n"
        "with open(os.environ['NOTE'], 'w') as note: json.dump(sys.argv[1:], note)\n"
    )
    note = tmp_path / "note.json"
    environment = {**os.environ, "PATH": f"{os.environ['PATH']};{tools}", "NOTE": str(note)}
    words = ["plain", "two words", "a&b", "(c)", "d e\\", ""]
    run("check", "--", "npx", *words, cwd=project, env=environment)
    assert json.loads(note.read_text()) == words

    for unsafe in 'say "hello"', "%PATH%":
        refusal = run("check", "--", "npx", unsafe, cwd=project, env=environment)
        assert b"cannot pass it" in refusal.stderr


@on_windows
def test_a_missing_python_gets_a_hint(project):
    assert b"py day15.py" in run("check", "--", "python9", "day15.py", cwd=project).stderr
    (project / "stub.cmd").write_text("@exit 9009\n")  # As the Store's python3.exe does.
    assert b"'py'" in run("check", "--", "stub", cwd=project).stdout
