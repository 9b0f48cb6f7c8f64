"""The reference engines: immutable state, free functions, and a clause for every ruling."""
