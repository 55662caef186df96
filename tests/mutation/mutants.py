"""Every small break that mutmut's operators can make in a file, but for the wording of messages.

mutmut's own walk skips module-level data and decorated functions, which here are the tables and every command.
"""

import re
from typing import NamedTuple

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

# One break of a string is enough: changing its case as well would triple the strings' share of a sample.
OPERATORS = [each for each in mutation_operators if each[1] not in ("string.lower", "string.upper")]
# These mostly make a program that runs and is wrong. The others mostly make one that crashes.
LOGIC = ("number", "name", "keyword", "operator", "operator.unary", "assignment.augmented", "if_expression")

# The arguments that are only ever read by a person, by callee: their places, and their keywords.
MESSAGES = {
    **dict.fromkeys(("tell", "remind", "warn", "command", "heading", "Says", "Remedy", "Text", "Parsed"), (0,)),
    **dict.fromkeys(("Invalid", "Illegal", "Ambiguous", "Misfit", "TypeError", "Names", "only"), (0,)),
    **dict.fromkeys(("Told", "Reminded", "Corrected", "Began", "Ended", "Rolled", "grouped"), (0,)),
    **dict.fromkeys(("require", "stored", "worked", "Answer", "Typed"), (1,)),
    **dict.fromkeys(("confide", "Deed", "Choice"), (1, 2)),
    "Menu": (0, 2),
    "Question": (1, 4),
}
MESSAGE_KEYWORDS = ("label", "note", "about", "rule", "overheard")


class Mutant(NamedTuple):
    path: str
    module: cst.Module
    node: cst.CSTNode
    broken: cst.CSTNode
    operator: str
    lines: range  # of its statement, without the body
    line: int
    body: range  # the lines of all of its statement

    @property
    def source(self):
        return self.module.deep_replace(self.node, self.broken).code

    def __str__(self):
        old, new = (" ".join(self.module.code_for_node(node).split()) for node in (self.node, self.broken))
        same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
        start = max(0, same - 30)
        return f"{self.path}:{self.line}: {old[start : same + 40]}  ->  {new[start : same + 40]}"


def verbs_in(source):
    declared = re.findall(r"^@command\((.*?)^def (\w+)", source, re.S | re.M)
    return {name.rstrip("_").replace("_", "-") for _, name in declared} | {*re.findall(r'verb="(.+?)"', source)}


class _Walk(cst.CSTVisitor):
    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, path, module, verbs):
        self.path, self.module, self.verbs = path, module, verbs
        self.found, self.wording = [], 0
        self.messages, self.data, self.above = set(), set(), []

    def is_prose(self, node):
        """A text with a space, a capital and then a small letter, or a sign outside ASCII; but no command or data."""
        if node in self.data:
            return False
        if isinstance(node, cst.ConcatenatedString):
            return self.is_prose(node.left)
        if isinstance(node, cst.FormattedString) and "r" not in node.prefix:
            text = "".join(part.value if isinstance(part, cst.FormattedStringText) else "0" for part in node.parts)
        elif isinstance(node, cst.SimpleString) and "r" not in node.prefix:
            text = node.raw_value
        else:
            return False
        pattern_or_command = re.search(r"\(\?|\w\|", text) or text.split(" ")[0] in self.verbs
        return bool(re.search(r" |^[A-Z][a-z]|[^\x00-\x7f]", text)) and not pattern_or_command

    def note_messages(self, call):
        callee = call.func.attr if isinstance(call.func, cst.Attribute) else call.func
        places = MESSAGES.get(getattr(callee, "value", None), ())
        for place, arg in enumerate(call.args):
            if arg.keyword.value in MESSAGE_KEYWORDS if arg.keyword else place in places and not arg.star:
                self.messages.add(arg)
            elif arg.keyword and arg.keyword.value == "answers":
                self.data.add(arg.value)
        if isinstance(call.func, cst.Attribute) and callee.value == "split":
            self.data.add(call.func.value)
        if isinstance(call.func, cst.Attribute) and getattr(call.func.value, "value", None) == "re":
            self.data |= {arg.value for arg in call.args}

    def is_wording(self, node, broken):
        """Whether it lies in a message, or all that it changes or drops is one."""
        if self.is_prose(node) or not self.messages.isdisjoint(self.above):
            return True
        if isinstance(node, cst.Call):
            lost = [arg for arg in node.args if arg not in broken.args]
            renamed = not node.func.deep_equals(broken.func)
            return not renamed and all(arg in self.messages or self.is_prose(arg.value) for arg in lost)
        return isinstance(node, cst.Assign | cst.AnnAssign) and self.is_prose(node.value)

    def lines_of_statement(self):
        statement = next(node for node in reversed(self.above) if isinstance(node, cst.BaseStatement | cst.MatchCase))
        span = self.get_metadata(PositionProvider, statement)
        whole = range(span.start.line, span.end.line + 1)
        if isinstance(getattr(statement, "body", None), cst.IndentedBlock):
            return range(span.start.line, self.get_metadata(PositionProvider, statement.body).start.line), whole
        return whole, whole

    def on_visit(self, node):
        self.above.append(node)
        if isinstance(node, cst.Call):
            self.note_messages(node)
        for kind, name, operator in OPERATORS:
            for broken in operator(node) if isinstance(node, kind) else ():
                if self.is_wording(node, broken):
                    self.wording += 1
                else:
                    line = self.get_metadata(PositionProvider, node).start.line
                    lines, body = self.lines_of_statement()
                    self.found.append(Mutant(self.path, self.module, node, broken, name, lines, line, body))
        return True

    def on_leave(self, node):
        self.above.pop()


def mutants_of(path, source, verbs):
    """The file's mutants, and how many more were left out as wording."""
    wrapper = MetadataWrapper(cst.parse_module(source), unsafe_skip_copy=True)
    walk = _Walk(path, wrapper.module, verbs)
    wrapper.visit(walk)
    return walk.found, walk.wording
