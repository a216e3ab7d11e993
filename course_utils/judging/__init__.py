"""From an answer to a verdict: `calling` runs it on a `task`, and `judge` reads the outcomes."""
