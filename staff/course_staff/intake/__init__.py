"""From a download to submissions: its `files`, whose `names` they bear, and their `contents`."""
