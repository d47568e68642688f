"""The parts of the Windows download, which scripts/build_windows.py puts together."""
