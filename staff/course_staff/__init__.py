"""Lesson sources and instructors' tools. Keep this file empty: graded code runs beside it."""
