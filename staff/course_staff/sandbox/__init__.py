"""Run untrusted code. `client` is the grader's side; `server` and `worker` never see the key."""
