"""Start-up, delay, memory and idle load of listening: python benchmarks/voice_timing.py

Takes about a minute, on Linux, through a virtual microphone. Run it on an idle machine.
"""

import os
import queue
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import wave
from pathlib import Path

RIG = Path(__file__).parents[2] / "shared" / "tools" / "audio-listen"
PHRASES = 20
QUIET_SECONDS = 8


def prepare_and_launch():
    import numpy as np
    import voice_corpus
    import voices

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for index, text in enumerate(list(voice_corpus.COMMANDS)[:PHRASES]):
            samples = voices.speak(text, "john", take=2)
            # Each file stops where its speech does, so that its length is the end of speech.
            end = np.flatnonzero(np.abs(samples) > 0.01)[-1]
            voices.write_wav(folder / f"said-{index}.wav", samples[:end])
        hiss = np.random.default_rng(0).normal(0, 0.002, QUIET_SECONDS * voices.RATE)
        voices.write_wav(folder / "room.wav", hiss)
        # A new process, so that neither Piper's memory nor its imports are counted.
        listen = [sys.executable, __file__, folder, voices.model_folder()]
        return subprocess.call([RIG, folder / "speakers.wav", "--", *listen])


def play(path):
    device = f"--device={os.environ['AUDIO_LISTEN_MIC']}"
    subprocess.run(["paplay", "--latency-msec=30", device, path], check=True)


def listen(folder, model_folder):
    began = time.monotonic()
    from snakes_aloud.devices.voice import VoiceInput

    answers = queue.Queue()
    voice = VoiceInput(
        model_folder=model_folder,
        on_command=lambda command: answers.put(time.monotonic()),
        on_near_miss=lambda: answers.put(time.monotonic()),
        on_notice=print,
        on_ready=lambda: answers.put(time.monotonic()),
        on_stopped=print,
        game_is_talking=lambda: False,
    )
    voice.start()
    print(f"Ready after {answers.get(timeout=30) - began:.2f} s")

    delays = []
    for path in sorted(folder.glob("said-*.wav")):
        with wave.open(str(path)) as file:
            speech_ends = time.monotonic() + file.getnframes() / file.getframerate()
        play(path)
        try:
            delays.append(answers.get(timeout=4) - speech_ends)
        except queue.Empty:
            print(f"No answer to {path.name}")
    median, worst = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    print(
        f"End of speech to answer, {len(delays)} phrases: median {median:.2f} s, p95 {worst:.2f} s"
    )

    cpu, clock = time.process_time(), time.monotonic()
    play(folder / "room.wav")
    print(f"Quiet room: {(time.process_time() - cpu) / (time.monotonic() - clock):.1%} of a core")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB")
    voice.close()


if __name__ == "__main__":
    sys.exit(listen(Path(sys.argv[1]), sys.argv[2]) if sys.argv[1:] else prepare_and_launch())
