"""The example files agree with the grammars, and every question has its answer."""

import re

import pytest

from voice.language.files import GRAMMARS, GrammarError, read_file
from voice.language.free.example_files import read_examples
from voice.script import read_content

NAMES = sorted(path.stem for path in GRAMMARS.glob("*.txt") if path.stem != "talk")


@pytest.mark.parametrize("name", NAMES)
def test_examples_belong_to_meanings_that_exist(name):
    for sense, section in read_examples(GRAMMARS, name).sections.items():
        for named in (sense, *section.borrows, *section.akin):
            assert named.intent in read_file(GRAMMARS, named.file).meanings, f"{name}.txt: {named}"
        for borrowed in section.borrows:
            assert borrowed in read_examples(GRAMMARS, borrowed.file).sections, borrowed
        assert [line for line in section.lines if re.search(r"[][()<>|]", line)] == []


def test_an_example_needs_a_meaning_above_it(tmp_path):
    (tmp_path / "bad.txt").write_text("# A comment.\nopen sesame\n")
    with pytest.raises(GrammarError, match="Line 2 of"):
        read_examples(tmp_path, "bad")


def test_every_topic_has_an_answer_and_examples():
    topics = {topic for slot in read_file(GRAMMARS, "questions").slots.values() for topic in slot}
    assert topics == set(read_content("answers")) - {"public"}
    assert topics == {s.implied[0][1] for s in read_examples(GRAMMARS, "questions").sections}
