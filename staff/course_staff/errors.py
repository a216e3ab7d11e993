"""The error that the command shows without a traceback."""


class StaffError(Exception):
    """Something that the instructor can put right. The message says what, and where."""
