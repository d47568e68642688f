"""What the SSH door and the web door share: visitors, limits and the database."""
