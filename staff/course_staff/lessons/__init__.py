"""One package for each week: `lesson.py`, `exercises.py` and `questions.py`."""
