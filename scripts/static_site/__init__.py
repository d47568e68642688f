"""The parts of `build_site.py`."""
