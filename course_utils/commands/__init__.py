"""The `course` command, and the pytest plugin that `course check` and nbval rely on."""
