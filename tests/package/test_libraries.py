"""Installing the system's libraries, with stand-ins for sudo and the package managers."""

import os
import sys

import pytest

from bootstrap import libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs libraries")


class Machine:
    """It lacks two libraries. A stand-in installs each package that it is given, unless broken."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.questions, self.answer, self.user = folder, [], True, 1000
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setattr(os, "geteuid", lambda: self.user)
        monkeypatch.setattr(libraries, "_ask", self._ask)
        (folder / "log").touch()

    def has(self, *programs, broken="none"):
        for name in programs:
            (self.folder / name).write_text(
                f'#!/bin/sh\necho {name} "$@" >>"$PATH/log"\n'
                f'case "$*" in *{broken}*) exit 1;; esac\n'
                'for word; do : >"$PATH/$word.installed"; done\n'
            )
            (self.folder / name).chmod(0o755)

    def provide(self, tried=()):
        needs = [
            libraries.Need(name, (self.folder / f"{name}.installed").exists, (name,) * 4)
            for name in ("sound", "speech")
        ]
        return libraries.provide(needs, tried)

    def commands(self):
        return (self.folder / "log").read_text().splitlines()

    def _ask(self, question):
        self.questions.append(question)
        return self.answer


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


@pytest.mark.parametrize("manager", ["apt-get", "dnf", "pacman", "zypper"])
def test_sudo_is_asked_for_first_and_a_second_start_runs_nothing(machine, manager, capfd):
    machine.has("sudo", manager)
    assert machine.provide() == []
    commands = machine.commands()
    assert manager in commands[-1]
    assert commands[-1].startswith("sudo ")
    assert commands[-1].endswith(" sound speech")
    machine.provide()
    assert (machine.commands(), len(machine.questions)) == (commands, 1)
    assert capfd.readouterr() == ("", "Installing sound and speech.\n")


def test_root_is_not_asked(machine):
    machine.user = 0
    machine.has("dnf")
    machine.provide()
    assert (machine.commands(), machine.questions) == (["dnf install -y -q sound speech"], [])


def test_a_refusal_is_remembered_and_the_cure_takes_one_line(machine, capfd):
    machine.has("sudo", "apt-get")
    machine.answer = False
    machine.provide(machine.provide())
    line = "Going on without sound and speech. To mend that, run: sudo apt-get install sound speech"
    assert capfd.readouterr().err.splitlines() == [line, line]
    assert (machine.commands(), len(machine.questions)) == ([], 1)


def test_with_no_terminal_nothing_is_run_and_the_question_waits(machine):
    machine.has("sudo", "apt-get")
    machine.answer = None
    assert (machine.provide(), machine.commands()) == ([], [])


@pytest.mark.parametrize("programs", [("sudo",), ("apt-get",)])
def test_with_no_sudo_or_no_known_manager_play_goes_on(machine, programs, capfd):
    machine.has(*programs)
    machine.provide()
    (line,) = capfd.readouterr().err.splitlines()
    assert line.startswith("Going on without sound and speech.")
    assert (machine.commands(), machine.questions) == ([], [])


def test_one_package_that_cannot_be_had_does_not_hold_back_the_other(machine, capfd):
    machine.has("sudo", "pacman", broken="sound")
    assert machine.provide() == ["sound"]
    assert capfd.readouterr().err.endswith("run: sudo pacman -S sound\n")
