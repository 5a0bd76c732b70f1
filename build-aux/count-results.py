#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Adds up JUnit reports into one closing line, and fails unless all is well."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    tags = {child.tag for child in case}
    if tags & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in tags else "passed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passed", type=int, default=0, help="other checks that passed")
    parser.add_argument("--failed", type=int, default=0, help="other checks that failed")
    parser.add_argument("reports", type=Path, nargs="+")
    arguments = parser.parse_args()

    counts = Counter(passed=arguments.passed, failed=arguments.failed)
    for report in arguments.reports:
        cases = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
        counts.update(map(outcome, cases))
        if not cases:
            print(f"No test ran for {report}")
            counts["failed"] += 1

    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
