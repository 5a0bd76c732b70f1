# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs the search benchmark in a private session: `bench_search.py BUILD_DIR PROGRAM`."""

import sys
from pathlib import Path

from harness import Build, Session

build = Build(sys.argv[1])
program = Path(sys.argv[2]).resolve()
build.install()

with Session(build) as session:
    # The tests' checked allocator is not what people run.
    session.setenv(G_SLICE="")
    session.add_service("org.parlor.Empty", program, "--empty")

    client = session.connect()
    for table, moves in ("four-in-a-row/easy", "4"), ("four-in-a-row/normal", "435"):
        for move in moves:
            client.table(table).Play(move)
    client.close()
    print(session.run([program], timeout=500).stdout, end="")
