"""`python -m skirmish` is the `skirmish` command, for those who do not have it on their PATH."""

import os
import signal
import subprocess
import sys

from ._installation import program

if __name__ == "__main__":
    command = [str(program()), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches the program too, which then tidies up.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
