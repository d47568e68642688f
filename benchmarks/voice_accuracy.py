"""How often speech is understood, refused or mistaken: python benchmarks/voice_accuracy.py

Each clip goes through the game's own speech detector and recogniser. The thresholds were tuned on
take 1 of the synthetic voices, so the default here is another take.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

import voice_corpus
import voices

from snakes_aloud.devices.voice.recogniser import Recogniser
from snakes_aloud.session.commands import GRAMMAR

CLIPS = Path(__file__).parents[2] / "shared" / "voice-clips"


def recordings(folder):
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        return [
            voice_corpus.Clip(
                row["file"],
                voices.read_wav(folder / row["file"]),
                GRAMMAR.spoken.understand(row["expected"]),
            )
            for row in csv.DictReader(manifest, delimiter="\t")
        ]


def outcome(clip, heard):
    commands = [each.command for each in heard if each.command]
    if wrong := [command for command in commands if command != clip.meaning]:
        is_piece = all(name.startswith("piece") for name in (clip.meaning or "", wrong[0]))
        print(f"    {clip.name} was taken for {wrong[0]}")
        return "wrong piece" if is_piece else "wrong command"
    if commands:
        return "right"
    return "say again" if any(each.near_miss for each in heard) else "ignored"


def measure(recogniser, title, clips):
    for noisy in (False, True):
        counts = Counter()
        for seed, clip in enumerate(clips):
            sound = voice_corpus.in_a_room(clip.samples, noisy, seed)
            counts[outcome(clip, voice_corpus.hear(recogniser, sound, clip.asking))] += 1
        shares = ", ".join(
            f"{name} {counts[name]} ({counts[name] / len(clips):.1%})"
            for name in ("right", "say again", "ignored", "wrong command", "wrong piece")
        )
        print(f"{title}, {'noise' if noisy else 'clean'}, {len(clips)} clips: {shares}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=Path, default=CLIPS, help="recordings, with manifest.tsv")
    parser.add_argument("--take", type=int, default=2, help="which delivery by the Piper voices")
    options = parser.parse_args()
    recogniser = Recogniser(voices.model_folder())
    if options.clips.is_dir():
        people = recordings(options.clips)
        for corpus in ("an4", "fsdd"):
            clips = [clip for clip in people if clip.meaning and f"_{corpus}-" in clip.name]
            measure(recogniser, corpus, clips)
        measure(recogniser, "Other speech by people", [clip for clip in people if not clip.meaning])
    else:
        print(f"No recordings of people in {options.clips}.")
    measure(recogniser, "Piper", list(voice_corpus.spoken_commands(options.take)))
    measure(recogniser, "Other speech by Piper", list(voice_corpus.other_speech(options.take)))


if __name__ == "__main__":
    main()
