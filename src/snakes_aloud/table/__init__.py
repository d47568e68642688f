"""Games in progress: seats, dice, the action log, its saved form, and the lobby."""
