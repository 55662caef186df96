"""Breaks the committed rules one small change at a time, and counts the breaks that the tests notice.

    python tests/mutation/run.py rules/hott --seed 1
    python tests/mutation/run.py rules/tor/conflict/harm.py --sample 40

It works on a copy of HEAD. docs/testing.md has the method.
"""

import argparse
import compileall
import json
import os
import random
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import coverage
import pytest

from mutants import LOGIC, mutants_of, verbs_in

REPOSITORY = Path(__file__).resolve().parents[2]
GAMES = ("wotr", "tor", "hott", "bofa", "towers")
LIBRARIES = ("msgspec.inspect", "tomli", "tomli_w", "numpy", "hypothesis.strategies", "icepool", "filelock")
IMPORTING = "importing"
MOST_MEMORY = 4 * 2**30


def copy_of_head(root):
    """The packages go under `redbook/`, as they are installed, and ahead of the installed ones."""
    archive = subprocess.run(["git", "archive", "HEAD"], cwd=REPOSITORY, capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x", "-C", root], input=archive, check=True)
    (root / "redbook").mkdir()
    for package in ("rules", "saves", "tui"):
        (root / package).rename(root / "redbook" / package)
    for folder in ("redbook", "tests"):
        compileall.compile_dir(root / folder, quiet=1)
    os.chdir(root)
    sys.path.insert(0, str(root))
    os.environ["PYTHONPATH"] = str(root)


def python_files(*paths, pattern="*.py"):
    return sorted(file for path in map(Path, paths) for file in ([path] if path.is_file() else path.rglob(pattern)))


def forked(work):
    """The exit code of the work, done in a process that has yet to import the rules."""
    sys.stdout.flush()
    with tempfile.TemporaryDirectory() as scratch:
        if not (child := os.fork()):
            code = 1
            try:
                os.environ["PYTEST_DEBUG_TEMPROOT"] = scratch
                resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
                code = work()
            finally:
                os._exit(code)
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


@contextmanager
def in_place(mutant):
    file = Path("redbook", mutant.path)
    kept = file.rename(file.with_suffix(".kept"))
    file.write_text(mutant.source, "utf-8")
    os.utime(file, (0, 0))  # so that the original's bytecode is not taken for it
    yield
    kept.rename(file)


class Trial:
    """A pytest plugin that takes over the session, so that pytest and the libraries start only once."""

    def __init__(self, options, files, sample):
        self.options, self.files, self.sample = options, files, sample
        self.seconds = {}  # by test
        self.reach = defaultdict(lambda: defaultdict(set))  # by file and line, the tests that run it
        self.verdicts = []
        self.collected, self.failed = {}, False

    def pytest_collection(self, session):
        self.session = session
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        """Spares pytest the wording of a failure."""
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            self.failed, call.excinfo = True, None

    def tests_in(self, file):
        if file not in self.collected:
            self.collected[file] = {item.nodeid: item for item in self.session.perform_collect([file])}
        return self.collected[file]

    def passes(self, test):
        self.failed = False
        item = self.tests_in(test.partition("::")[0])[test]
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return not self.failed

    def trace(self, file):
        """Writes down how long each test of the file takes, and which lines it runs."""
        tracer, seconds = coverage.Coverage(data_file=None, include=[*map(str, self.files)], config_file=False), {}
        tracer.start()
        tracer.switch_context(IMPORTING)
        for each in self.files:
            import_module(".".join(each.with_suffix("").parts).removesuffix(".__init__"))
        for test in self.tests_in(file):
            if any(f"[{game}" in test for game in GAMES if self.options.part not in (game, "core")):
                continue
            tracer.switch_context(test)
            start = time.process_time()
            seconds[test] = time.process_time() - start if self.passes(test) else None
        tracer.stop()
        lines = {str(each): tracer.get_data().contexts_by_lineno(str(each.resolve())) for each in self.files}
        Path("trace.json").write_text(json.dumps([seconds, lines]))
        return 0

    def learn(self, file):
        if forked(lambda: self.trace(file)):
            print(f"Left out, since it can't be run: {file}")
            return
        seconds, lines = json.loads(Path("trace.json").read_text())
        for test in [test for test, taken in seconds.items() if taken is None]:
            print(f"Left out, since it fails already: {test}")
            del seconds[test]
        self.seconds |= seconds
        for path, tests_by_line in lines.items():
            for line, tests in tests_by_line.items():
                self.reach[path.removeprefix("redbook/")][int(line)] |= {*tests} & {*seconds, IMPORTING}

    def within_budget(self, tests):
        spent = 0
        return [test for test in tests if (spent := spent + self.seconds[test]) <= self.options.seconds]

    def tests_for(self, mutant):
        """Those that run its statement, quickest first. Any test may read what was made on import."""
        reach = self.reach[mutant.path]
        near = set().union(*(reach[line] for line in mutant.lines))
        if IMPORTING not in near:
            return self.within_budget(sorted(near, key=self.seconds.get))
        in_file = set().union(*reach.values())
        doubt = {test: 1 if test in near else 3 if test in in_file else 9 for test in self.seconds}
        return self.within_budget(sorted(self.seconds, key=lambda test: doubt[test] * self.seconds[test]))

    def attempt(self, tests):
        sys.dont_write_bytecode = True
        for test in tests:
            signal.setitimer(signal.ITIMER_PROF, 10 + 5 * self.seconds[test])  # of CPU, so load doesn't matter
            if not self.passes(test):
                return 1
        return 0

    def verdict(self, mutant):
        if not (tests := self.tests_for(mutant)):
            return "unreached"
        with in_place(mutant):
            code = forked(lambda: self.attempt(tests))
        return "timed out" if code == -signal.SIGPROF else "failed" if code else "survived"

    def pytest_runtestloop(self):
        for file in python_files(*self.options.tests, pattern="test_*.py"):
            self.learn(str(file))
        if forked(lambda: self.attempt(self.within_budget(sorted(self.seconds, key=self.seconds.get)))):
            print("The tests fail in this order with nothing broken, so a failure would prove nothing.")
            pytest.exit("no control")
        for mutant in self.sample:
            self.verdicts.append(verdict := self.verdict(mutant))
            if verdict in ("survived", "unreached"):
                print(f"{verdict} {mutant}")
        return True


def share(verdicts):
    caught = sum(verdict in ("failed", "timed out") for verdict in verdicts)
    return f"{caught} of {len(verdicts)} ({caught / max(1, len(verdicts)):.1%})"


def read_options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", help="files or folders of one game, or of rules/core")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sample", type=int, default=300, help="how many mutants (default: 300)")
    parser.add_argument("--seconds", type=float, default=10, help="of tests, at most, for one mutant (default: 10)")
    parser.add_argument("--tests", nargs="+", help="files or folders, in place of the game's own")
    options = parser.parse_args()
    options.part = next((game for game in GAMES if game in Path(options.paths[0]).parts), "core")
    own = [f"tests/rules/{options.part}", f"tests/saves/{options.part}", "tests/rules/core", "tests/scenarios"]
    options.tests = options.tests or [*dict.fromkeys(own)]
    return options


def measure(options):
    files = python_files(*(Path("redbook", path) for path in options.paths))
    declaring = python_files("redbook/rules/core", f"redbook/rules/{options.part}")
    verbs = set().union(*(verbs_in(file.read_text("utf-8")) for file in declaring))
    found = [mutants_of(str(file.relative_to("redbook")), file.read_text("utf-8"), verbs) for file in files]
    mutants = [mutant for kept, _ in found for mutant in kept]
    if not mutants:
        sys.exit(f"HEAD has nothing to break in {' '.join(options.paths)}.")
    drawn = random.Random(options.seed).sample(range(len(mutants)), min(options.sample, len(mutants)))
    trial = Trial(options, files, [mutants[index] for index in sorted(drawn)])
    print(f"{len(mutants)} mutants, and {sum(wording for _, wording in found)} of wording left out.")
    os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "OPENBLAS_NUM_THREADS": "1"}
    for library in LIBRARIES:
        import_module(library)
    if pytest.main(["-s", "--assert=plain", "-p", "no:terminal", "-p", "no:cacheprovider"], [trial]) not in (0, 5):
        sys.exit("The run was cut short.")
    logic = [verdict for mutant, verdict in zip(trial.sample, trial.verdicts, strict=True) if mutant.operator in LOGIC]
    print(f"Caught {share(trial.verdicts)}; of logic alone, {share(logic)}. {dict(Counter(trial.verdicts))}")


if __name__ == "__main__":
    chosen = read_options()
    with tempfile.TemporaryDirectory() as folder:
        copy_of_head(Path(folder).resolve())
        measure(chosen)
