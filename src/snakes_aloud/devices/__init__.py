"""The terminal, screen readers, speech, sound, the microphone and files."""
