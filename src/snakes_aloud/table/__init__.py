"""Games in progress: seats, dice, the action log and its saved form."""
