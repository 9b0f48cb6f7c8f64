"""The built-in adapters of `stud conform`. Each translates, and never corrects."""
