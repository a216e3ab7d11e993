"""Speed and memory, measured beside the peers in one run. `python run.py benchmark`."""
