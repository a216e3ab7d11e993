"""From a submission to marks: `statements`, then a `plan` for each answer, then `marking`."""
