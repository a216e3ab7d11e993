"""From a week's sources to its notebooks and practice file."""
