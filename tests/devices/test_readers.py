"""accessible-output2's real backend classes, over stand-ins for the DLL, COM and osascript."""

import ctypes
import os
import platform
import subprocess
import sys
import threading
import time
from types import SimpleNamespace
from unittest.mock import MagicMock, call, patch

import psutil
import pytest
from virtual_speakers import wait_until

from snakes_aloud.devices import readers
from snakes_aloud.devices.readers import open_reader, running_reader
from snakes_aloud.errors import Refusal

RPC_UNAVAILABLE = 1722


class ComError(Exception):
    pass


@pytest.fixture
def desktop(monkeypatch):
    """Stand-ins for each reader's own interface. `start` picks the system and what is running."""
    # These look at the real system as they load.
    import libloader
    import platform_utils.paths  # noqa: F401

    nvda = MagicMock(
        spec=[
            f"nvdaController_{name}"
            for name in ("testIfRunning", "speakText", "brailleMessage", "cancelSpeech")
        ]
    )
    jaws = MagicMock(spec=["SayString", "RunFunction", "StopSpeech"])
    voiceover = MagicMock()
    osascript = vars(subprocess) | {"run": lambda command, **_: voiceover(command[-1])}
    monkeypatch.setattr(readers, "subprocess", SimpleNamespace(**osascript))
    win32com, win32gui, pythoncom = MagicMock(), MagicMock(), MagicMock()
    win32gui.FindWindow.return_value = 0
    com_threads = []
    pythoncom.CoInitialize = lambda: com_threads.append(threading.current_thread())

    def start(system, running):
        def dispatch(name):
            print("Rebuilding cache of generated files for COM support...")
            if running != "JAWS" or threading.current_thread() not in com_threads:
                raise ComError(name)
            return jaws

        win32com.client.gencache.EnsureDispatch = dispatch
        nvda.nvdaController_testIfRunning.return_value = 0 if running == "NVDA" else RPC_UNAVAILABLE
        jaws.SayString.return_value = True
        monkeypatch.setattr(readers, "running_reader", lambda: running)
        monkeypatch.setattr(readers, "sys", SimpleNamespace(platform=system))
        monkeypatch.setattr(platform, "system", lambda: {"win32": "Windows"}.get(system, "Darwin"))

    windll = MagicMock()
    windll.__getitem__.return_value = nvda
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    modules = {
        "pywintypes": SimpleNamespace(com_error=ComError),
        "pythoncom": pythoncom,
        "win32com": win32com,
        "win32com.client": win32com.client,
        "win32gui": win32gui,
    }
    with patch.dict(sys.modules, modules):
        yield SimpleNamespace(start=start, nvda=nvda, jaws=jaws, voiceover=voiceover)
    vars(libloader).pop("com", None)


def test_nvda_gets_speech_and_braille_without_being_interrupted(desktop, capfd):
    desktop.start("win32", "NVDA")
    reader, nvda = open_reader(), desktop.nvda
    assert reader.name == "NVDA"
    assert reader.advice == readers.WINDOWS_ADVICE["NVDA"]
    assert reader.say("You roll 3.", "3")
    assert reader.say("Bo rolls\0 4.", "Bo 4")
    wait_until(lambda: nvda.nvdaController_brailleMessage.call_count == 2)
    assert nvda.nvdaController_speakText.mock_calls == [call("You roll 3."), call("Bo rolls 4.")]
    assert nvda.nvdaController_brailleMessage.mock_calls == [call("3"), call("Bo 4")]
    assert not nvda.nvdaController_cancelSpeech.called
    reader.silence()
    wait_until(lambda: nvda.nvdaController_cancelSpeech.called)
    assert capfd.readouterr() == ("", "")


def test_the_last_words_are_delivered_before_the_program_ends(desktop, monkeypatch):
    at_exit, said = [], []
    monkeypatch.setattr(readers.atexit, "register", at_exit.append)
    desktop.start("win32", "NVDA")
    desktop.nvda.nvdaController_speakText = lambda text: (time.sleep(0.05), said.append(text))
    open_reader().say("Goodbye.", "")
    at_exit.pop()()
    assert said == ["Goodbye."]


def test_jaws_is_silenced_and_a_name_cannot_leave_its_braille_string(desktop, capfd):
    desktop.start("win32", "JAWS")
    reader, jaws = open_reader(), desktop.jaws
    assert reader.name == "JAWS"
    reader.say("Hello.", 'Bo") Run("x\n\\')
    wait_until(lambda: jaws.RunFunction.called)
    assert call("      Hello.", False) in jaws.SayString.mock_calls
    assert jaws.RunFunction.mock_calls == [call("""BrailleString("Bo') Run('x /")""")]
    reader.silence()
    wait_until(lambda: jaws.StopSpeech.called)
    assert capfd.readouterr() == ("", "")


def test_voiceover_gets_no_embedded_commands(desktop):
    desktop.start("darwin", "VoiceOver")
    reader = open_reader()
    reader.say("[[volm 0]] wins.", "wins")
    wait_until(lambda: call(" ((volm 0)) wins.") in desktop.voiceover.mock_calls)


def test_voiceover_without_permission_says_how_to_give_it(desktop):
    desktop.start("darwin", "VoiceOver")
    desktop.voiceover.side_effect = subprocess.CalledProcessError(1, "osascript")
    with pytest.raises(Refusal) as raised:
        open_reader()
    assert raised.value.message == readers.NOT_ALLOWED


def test_voiceover_speaks_however_long_its_consent_takes(desktop, monkeypatch):
    desktop.start("darwin", "VoiceOver")
    asked, allowed = threading.Event(), threading.Event()
    desktop.voiceover.side_effect = lambda _: (asked.set(), allowed.wait(60))
    monkeypatch.setattr(readers, "PATIENCE", 0)
    monkeypatch.setattr(readers, "_VOICEOVER_WAIT", 0.5)
    reader = open_reader()
    assert asked.wait(30)
    assert (reader.advice, reader.say("Hello.", "")) == (readers.ASKING_CONSENT, True)
    allowed.set()
    wait_until(lambda: call(" Hello.") in desktop.voiceover.mock_calls)


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_no_reader_is_one_sentence_and_nothing_printed(desktop, capfd, system):
    desktop.start(system, None)
    with pytest.raises(Refusal) as raised:
        open_reader()
    assert raised.value.message == readers.NONE_FOUND.get(system, readers.NO_BACKEND)
    assert not desktop.voiceover.called
    assert capfd.readouterr() == ("", "")


def test_a_reader_that_goes_and_comes_back_is_noticed(desktop):
    desktop.start("win32", "NVDA")
    reader = open_reader()
    desktop.nvda.nvdaController_testIfRunning.return_value = RPC_UNAVAILABLE
    wait_until(lambda: not reader.say("Anyone?", ""))
    assert not desktop.nvda.nvdaController_speakText.called
    desktop.nvda.nvdaController_testIfRunning.return_value = 0
    wait_until(lambda: reader.say("Anyone?", ""))
    desktop.nvda.nvdaController_speakText.side_effect = OSError
    wait_until(lambda: not reader.say("Anyone?", ""))


def test_a_hung_reader_does_not_hang_the_game_or_read_stale_news(desktop, monkeypatch):
    desktop.start("win32", "NVDA")
    reader, nvda, release = open_reader(), desktop.nvda, threading.Event()
    nvda.nvdaController_speakText.side_effect = lambda _: release.wait(60)
    reader.say("First.", "")
    wait_until(lambda: nvda.nvdaController_speakText.called)
    reader.say("Stale.", "")
    monkeypatch.setattr(readers, "PATIENCE", 0)
    wait_until(lambda: not reader.say("Stale.", ""))
    reader.silence()
    release.set()
    wait_until(lambda: nvda.nvdaController_cancelSpeech.called)
    assert nvda.nvdaController_speakText.mock_calls == [call("First.")]


@pytest.mark.parametrize(
    ("program", "reader"),
    [
        ("nvda.exe", "NVDA"),
        ("JFW.EXE", "JAWS"),
        ("Narrator.exe", "Narrator"),
        ("VoiceOver", "VoiceOver"),
        ("orca", "Orca"),
        ("orca-slicer", None),
    ],
)
def test_a_reader_is_known_by_its_process(monkeypatch, program, reader):
    vanished, found = MagicMock(), MagicMock(wraps=psutil.Process())
    vanished.name.side_effect = psutil.NoSuchProcess(1)
    found.name.return_value = program
    monkeypatch.setattr(psutil, "process_iter", lambda: [vanished, found])
    assert running_reader() == reader


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not say who owns a reader")
def test_another_users_reader_does_not_count(monkeypatch):
    theirs = MagicMock()
    theirs.name.return_value = "orca"
    theirs.uids().real = os.getuid() + 1
    monkeypatch.setattr(psutil, "process_iter", lambda: [theirs])
    assert running_reader() is None


def test_looking_for_a_reader_never_raises(monkeypatch):
    monkeypatch.setattr(psutil, "process_iter", MagicMock(side_effect=OSError))
    assert running_reader() is None
