"""What one answer may use. docs/grading.md lists these."""

MEMORY_BYTES = 2**30
FILE_BYTES = 20 * 10**6
SCRATCH_BYTES = 100 * 10**6
SCRATCH_ENTRIES = 200
OPEN_FILES = 64
RESULT_BYTES = 8 * 10**6
