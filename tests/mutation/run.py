"""Breaks the committed rules one small change at a time, and counts the breaks that the tests notice.

    python tests/mutation/run.py rules/hott --seed 1
    python tests/mutation/run.py rules/tor/conflict/harm.py --sample 40

It works on a copy of HEAD. docs/testing.md has the method.
"""

import argparse
import compileall
import gc
import json
import os
import random
import re
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from types import CodeType, FunctionType

import coverage
import pytest

from mutants import LOGIC, mutants_of, verbs_in

REPOSITORY = Path(__file__).resolve().parents[2]
GAMES = ("wotr", "tor", "hott", "bofa", "towers")
LIBRARIES = ("msgspec.inspect", "tomli", "tomli_w", "numpy", "hypothesis.strategies", "icepool", "filelock")
IMPORTING = "importing"
MOST_MEMORY = 4 * 2**30
MISSED = ("survived", "unreached", "unsound")
WITNESS = Path("witness.txt")  # the test that ran last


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


def game_of(test):
    """For a test that is run for every game or scenario."""
    case = test.partition("[")[2].removesuffix("]")
    if "test_scenario[" in test:
        case = re.search(r"^game (\w+)", Path(f"tests/scenarios/{case}.txt").read_text("utf-8"), re.M)[1]
    return next((game for game in GAMES if case.startswith(game)), None)


def forked(work):
    """The exit code of the work, done in a copy of this process."""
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


def code_in(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_in(constant)


def swaps(mutant, functions):
    """The code that turns a file's imported functions into the mutant's, or None if it would not fit them."""
    compiled = code_in(compile(mutant.source, mutant.path, "exec"))
    new = {(code.co_qualname, code.co_firstlineno): code for code in compiled if code.co_name != "<lambda>"}
    above = [each for each in functions if each.__code__.co_firstlineno <= mutant.line]
    found = {each: new.get((each.__code__.co_qualname, each.__code__.co_firstlineno), each.__code__) for each in above}
    return found if all(code.co_freevars == each.__code__.co_freevars for each, code in found.items()) else None


class Trial:
    """A pytest plugin that takes over the session, so that pytest and the libraries start only once."""

    def __init__(self, options, files, sample):
        self.options, self.files, self.sample = options, files, sample
        self.texts = {str(file.relative_to("redbook")): file.read_text("utf-8").splitlines() for file in files}
        self.seconds = {}  # by test
        self.reach = defaultdict(lambda: defaultdict(set))  # by file and line, the tests that run it
        self.verdicts = {}  # by place in the sample
        self.collected, self.sound, self.failed = {}, {}, False

    def pytest_collection(self, session):
        self.session = session
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        """Spares pytest the wording of a failure."""
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            self.failed, call.excinfo = True, None

    def pytest_collectreport(self, report):
        if report.failed:
            raise ImportError(report.nodeid)

    def tests_in(self, file):
        if file not in self.collected:
            self.collected[file] = {item.nodeid: item for item in self.session.perform_collect([file])}
        return self.collected[file]

    def passes(self, test):
        self.failed = False
        if item := self.tests_in(test.partition("::")[0]).get(test):  # a mutant may rename a case
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return not self.failed

    def import_all(self):
        for each in self.files:
            import_module(".".join(each.with_suffix("").parts).removesuffix(".__init__"))

    def trace(self, file):
        """Writes down how long each test of the file takes, and which lines it runs."""
        tracer, seconds = coverage.Coverage(data_file=None, include=[*map(str, self.files)], config_file=False), {}
        signal.signal(signal.SIGPROF, lambda *_: pytest.fail("too slow"))
        tracer.start()
        tracer.switch_context(IMPORTING)
        self.import_all()
        spent = Counter()  # by test function, so that one with many slow cases gives only its first
        for test in self.tests_in(file):
            function, foreign = test.partition("[")[0], game_of(test) not in (None, self.options.part)
            if spent[function] > 2 * self.options.seconds or (foreign and self.options.part != "core"):
                continue
            tracer.switch_context(test)
            signal.setitimer(signal.ITIMER_PROF, self.options.seconds / 2)
            start = time.process_time()
            seconds[test] = time.process_time() - start if self.passes(test) else None
            spent[function] += time.process_time() - start
        signal.setitimer(signal.ITIMER_PROF, 0)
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
            print(f"Left out, since it is slow or fails already: {test[:200]}")
            del seconds[test]
        self.seconds |= seconds
        for path, tests_by_line in lines.items():
            for line, tests in tests_by_line.items():
                self.reach[path.removeprefix("redbook/")][int(line)] |= {*tests} & {*seconds, IMPORTING}

    def within_budget(self, tests):
        spent = 0
        return [test for test in tests if (spent := spent + self.seconds[test]) <= self.options.seconds]

    def near(self, mutant):
        return set().union(*(self.reach[mutant.path][line] for line in mutant.lines))

    def readers(self, mutant):
        """Those that run the function that it declares, or a line which names what it defines."""
        statement = self.texts[mutant.path][mutant.lines.start - 1]
        name = re.match(r"\W*(?:def |class )?(\w*)", statement)[1]
        naming = re.compile(rf"\b{name}\b")
        found = [self.reach[mutant.path][line] for line in mutant.body]
        for path, lines in self.texts.items():
            found += [self.reach[path][n] for n, text in enumerate(lines, 1) if naming.search(text)]
        return set().union(*found)

    def tests_for(self, mutant):
        """Those that run its statement, quickest first. Any test may read what was made on import."""
        if IMPORTING not in (near := self.near(mutant)):
            return self.within_budget(sorted(near, key=self.seconds.get))
        likely, in_file = near | self.readers(mutant), set().union(*self.reach[mutant.path].values())
        doubt = {test: 1 if test in likely else 10 if test in in_file else 30 for test in self.seconds}
        return self.within_budget(sorted(self.seconds, key=lambda test: doubt[test] * self.seconds[test]))

    def attempt(self, tests, swapped=()):
        sys.dont_write_bytecode = True
        for function in swapped:
            function.__code__ = swapped[function]
        for test in tests:
            signal.setitimer(signal.ITIMER_PROF, 3 + 5 * self.seconds[test])  # of CPU, so load doesn't matter
            WITNESS.write_text(test)
            if not self.passes(test):
                return 1
        return 0

    def verdict(self, mutant, swapped):
        if not (tests := self.tests_for(mutant)):
            return "unreached"
        with nullcontext() if swapped else in_place(mutant):
            if not (code := forked(lambda: self.attempt(tests, swapped))):
                return "survived"
        if (witness := WITNESS.read_text()) not in self.sound:
            self.sound[witness] = not forked(lambda: self.attempt([witness]))  # with nothing broken
        return "unsound" if not self.sound[witness] else "timed out" if code == -signal.SIGPROF else "failed"

    def judge(self, place, swapped=()):
        self.verdicts[place] = verdict = self.verdict(self.sample[place], swapped)
        if verdict in MISSED:
            print(f"{verdict} {self.sample[place]}")

    def after_one_import(self):
        """Most mutants lie in code that no import runs, so they can be put into functions that are loaded already."""
        self.import_all()
        for test in self.seconds:
            self.tests_in(test.partition("::")[0])
        functions = defaultdict(list)
        for each in gc.get_objects():
            if type(each) is FunctionType:
                functions[each.__code__.co_filename].append(each)
        gc.freeze()
        for place, mutant in enumerate(self.sample):
            loaded = functions[str(Path("redbook", mutant.path).absolute())]
            if IMPORTING not in self.near(mutant) and (swapped := swaps(mutant, loaded)):
                self.judge(place, swapped)
        Path("verdicts.json").write_text(json.dumps([*self.verdicts.items()]))
        sys.stdout.flush()
        return 0

    def pytest_runtestloop(self):
        for file in python_files(*self.options.tests, pattern="test_*.py"):
            self.learn(str(file))
        print(f"{len(self.seconds)} tests take {sum(self.seconds.values()):.0f} s while traced.")
        if forked(self.after_one_import):
            pytest.exit("no import")
        self.verdicts = dict(json.loads(Path("verdicts.json").read_text()))
        for place in sorted({*range(len(self.sample))} - {*self.verdicts}):
            self.judge(place)
        return True


def share(verdicts):
    caught = sum(verdict not in MISSED for verdict in verdicts)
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
    quiet = ["-s", "--assert=plain", "-p", "no:terminal", "-p", "no:cacheprovider"]
    if pytest.main([*quiet, "-o", "addopts=--import-mode=importlib"], [trial]) not in (0, 5):
        sys.exit("The run was cut short.")
    verdicts = [*trial.verdicts.values()]
    logic = [verdict for place, verdict in trial.verdicts.items() if trial.sample[place].operator in LOGIC]
    print(f"Caught {share(verdicts)}; of logic alone, {share(logic)}. {dict(Counter(verdicts))}")


if __name__ == "__main__":
    chosen = read_options()
    with tempfile.TemporaryDirectory() as folder:
        copy_of_head(Path(folder).resolve())
        measure(chosen)
