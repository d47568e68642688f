"""The page, and the web door that serves it."""
