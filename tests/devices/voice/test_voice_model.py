"""Getting the model, against a hub of our own, and the sentences for what can go wrong."""

import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from voice_needs import Listener, voice_model

from snakes_aloud.devices.voice import check_microphone, model
from snakes_aloud.errors import Refusal


@pytest.fixture
def hub(monkeypatch):
    source = voice_model()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.partition(f"/{model.REPOSITORY}/resolve/{model.REVISION}/")[2]
            server.asked.append(name)
            self.send_response(server.status)
            self.end_headers()
            if server.status == 200:
                self.wfile.write(server.spoil((source / name).read_bytes()))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.spoil = [], 200, lambda data: data
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


def last_words(model_folder=""):
    listener = Listener(model_folder)
    kind, sentence = listener.until("stopped", "ready")[-1]
    listener.voice.close()
    assert kind == "stopped"
    assert ". " not in sentence
    return sentence


def test_the_download_gives_its_size_then_progress_and_happens_once(hub, home, capfd):
    notices = []
    model.fetch(model.default_folder(), notices.append)
    model.fetch(model.default_folder(), notices.append)
    assert notices == [
        "Downloading the speech model, 42 megabytes.",
        *(f"The download is {percent} percent done." for percent in (25, 50, 75)),
    ]
    assert len(hub.asked) == len([path for path in home.rglob("*") if path.is_file()]) == 3
    assert capfd.readouterr() == ("", "")


def test_only_the_damaged_part_is_fetched_again(hub):
    folder = shutil.copytree(voice_model(), model.default_folder())
    with (folder / model.ENCODER.name).open("r+b") as file:
        file.write(b"rot")
    model.fetch(folder, lambda notice: None)
    assert hub.asked == [model.ENCODER.name]
    assert not model.missing_parts(folder)


@pytest.mark.parametrize("spoil", [lambda data: data[:1000], lambda data: data[::-1]])
def test_a_spoilt_download_is_not_kept(hub, home, spoil):
    hub.spoil = spoil
    assert "arrived damaged" in last_words()
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_a_refused_download(hub):
    hub.status = 503
    assert "error 503" in last_words()


def test_an_unreachable_hub(hub):
    hub.shutdown()
    hub.server_close()
    assert "check the internet connection" in last_words()


def test_a_cache_that_cannot_be_written(hub, home):
    home.write_text("a file where the folder should be")
    with pytest.raises(Refusal, match="cannot be saved"):
        model.fetch(model.default_folder(), lambda notice: None)


def test_a_named_folder_is_never_downloaded_to(hub, tmp_path):
    assert "has no usable vocab.json" in last_words(tmp_path)
    assert hub.asked == []


def test_a_named_folder_of_broken_files(hub, tmp_path, capfd):
    for part in model.PARTS:
        (tmp_path / part.name.removeprefix("onnx/")).write_text("{}")
    assert "cannot be loaded" in last_words(tmp_path)
    assert capfd.readouterr() == ("", "")


def test_the_check_reports_a_missing_model_without_fetching_it(hub):
    assert "will download 42 megabytes" in check_microphone("")[1]
    assert hub.asked == []


def test_without_the_extra_the_install_command_names_its_packages(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    sentence = last_words()
    assert sys.executable in sentence
    assert " -m pip install " in sentence
    assert '"onnxruntime>=' in sentence
    assert "piper" not in sentence
    assert check_microphone("")[0] == sentence


def test_importing_the_package_loads_nothing_heavy():
    program = "import sys, snakes_aloud.devices.voice; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numpy", "onnx", "onnxruntime", "miniaudio", "ssl"} & set(loaded)
