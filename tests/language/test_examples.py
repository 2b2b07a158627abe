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
    slots = read_file(GRAMMARS, "questions").slots
    topics = {topic for kind in ("question", "wish", "courtesy") for topic in slots[kind]}
    assert topics == set(read_content("answers")) - {"public", "rename", "setting"}
    senses = read_examples(GRAMMARS, "questions").sections
    assert topics == {sense.implied[0][1] for sense in senses if sense.implied}


def test_a_cue_that_is_no_pattern_is_refused_with_its_line(tmp_path):
    (tmp_path / "cued.txt").write_text("[draw]\n! (next|another\n")
    with pytest.raises(GrammarError, match=r"Line 2 of .* is no pattern"):
        read_examples(tmp_path, "cued")
